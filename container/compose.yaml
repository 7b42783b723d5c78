# Rulekeeper behind Caddy, which gets and renews the certificate. The steps are in docs/hosting.md.
name: rulekeeper

services:
  rulekeeper:
    build:
      context: ..
      dockerfile: container/Dockerfile
    environment:
      RULEKEEPER_PUBLIC_URL: https://${DOMAIN:?write DOMAIN=games.example.org into the file .env}
      RULEKEEPER_STRICT: ${STRICT:-0}
    volumes:
      - saves:/data
    restart: unless-stopped
    # Calls under way get ten seconds to finish.
    stop_grace_period: 15s

  proxy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN}
      UPSTREAM: rulekeeper:8000
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

volumes:
  saves:
  certificates:
