ARG PYTHON=3.11

# The full image has the C compiler. The build fetches its own Node.js.
FROM python:${PYTHON}-bookworm AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /source
COPY . .
# A failed compiler leaves a pure wheel, which the second line refuses.
# The development lock is the one that pins the extras; as a constraint it adds no package.
RUN pip wheel --no-deps --wheel-dir /wheels . \
    && wheel="$(ls /wheels/eastwind-*-cp3*.whl)" \
    && python -m venv /opt/eastwind \
    && /opt/eastwind/bin/pip install --constraint requirements-dev.lock "${wheel}[server]"

FROM python:${PYTHON}-slim-bookworm
RUN useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin eastwind \
    && install --directory --owner eastwind --group eastwind /data
COPY --from=build /opt/eastwind /opt/eastwind
ENV PATH=/opt/eastwind/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    EASTWIND_HOST=0.0.0.0 \
    EASTWIND_PORT=8000 \
    EASTWIND_DB=sqlite:////data/games.sqlite
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s CMD ["python", "-c", \
    "import os, urllib.request as web; web.build_opener(web.ProxyHandler({})).open('http://127.0.0.1:' + os.environ['EASTWIND_PORT'] + '/healthz', timeout=4)"]
ENTRYPOINT ["eastwind"]
CMD ["serve", "--no-browser"]
