from mcp_server.cli import main

main(prog_name="rulekeeper")
