# Built from the repository's root: docker build --file container/Dockerfile .
FROM python:3.13-slim

COPY pyproject.toml README.md LICENSE CREDITS.md /source/
COPY mcp_server /source/mcp_server
RUN pip install --no-cache-dir "/source[postgres]" && rm -r /source
RUN useradd --uid 10001 rulekeeper && install -d -m 700 -o rulekeeper /data

USER rulekeeper
ENV RULEKEEPER_HOME=/data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/health')"]
ENTRYPOINT ["rulekeeper"]
CMD ["serve", "--http", "--host", "0.0.0.0"]
