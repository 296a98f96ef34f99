# The Python that the suite is run on.
FROM python:3.11-slim-bookworm AS base

FROM base AS build
WORKDIR /source
ENV PIP_ONLY_BINARY=:all: PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1

# The libraries come first, so that a change to the code does not fetch them again.
# SimCord serves only the demo, and would more than double their size.
COPY pyproject.toml constraints.txt ./
RUN python -c "import tomllib; print(*tomllib.load(open('pyproject.toml', 'rb'))['project']['dependencies'], sep='\n')" > declared.txt \
    && grep -v '^simcord' declared.txt > needed.txt \
    && python -m venv --without-pip /opt/fine-mouche \
    && pip --python /opt/fine-mouche install --constraint constraints.txt --requirement needed.txt \
    && pip install --constraint constraints.txt hatchling
COPY . .
RUN python -m hatchling build --target wheel \
    && pip --python /opt/fine-mouche install --no-deps --no-index dist/*.whl

FROM base
# As process 1, the bot would be deaf to SIGTERM while it starts, and to a second one.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends 'tini=0.19.0-*' \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin mouche \
    && install --directory --owner mouche --group mouche --mode 700 /data
COPY --from=build /opt/fine-mouche /opt/fine-mouche
# A vacuum writes a copy of the database, and under Compose /tmp is in memory.
ENV PATH=/opt/fine-mouche/bin:$PATH DATABASE_PATH=/data/fine-mouche.db SQLITE_TMPDIR=/data
USER 10001:10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["fine-mouche", "health"]
ENTRYPOINT ["tini", "--", "fine-mouche"]
