# Mashang's image:  docker build -t mashang .    compose.yaml runs it; see docs/deploying.md.
ARG BASE=python:3.11-slim-bookworm

FROM $BASE AS build
RUN pip install --no-cache-dir uv
ENV UV_PROJECT_ENVIRONMENT=/opt/mashang UV_COMPILE_BYTECODE=1 UV_PYTHON_DOWNLOADS=never
WORKDIR /source
# The dependencies get a layer of their own, which a change to the code leaves alone.
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --no-cache --no-install-project
COPY . .
RUN uv sync --frozen --no-dev --no-cache --no-editable

FROM $BASE
RUN useradd --uid 10001 --create-home mashang && install -d -o mashang -g mashang -m 700 /data /cache
COPY --from=build /opt/mashang /opt/mashang
ENV PATH=/opt/mashang/bin:$PATH MASHANG_HOME=/data XDG_CACHE_HOME=/cache PYTHONUNBUFFERED=1
USER mashang
WORKDIR /data
VOLUME ["/data", "/cache"]
EXPOSE 8000
CMD ["mashang", "serve", "--host", "0.0.0.0"]
