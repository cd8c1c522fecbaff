# One image for a single machine, a KubeRay head and its workers. docs/cluster.md says how to build and run it.
# For CPUs alone: --build-arg BASE=rayproject/ray:2.61.0-py314-cpu --build-arg EXTRAS=read
ARG BASE=rayproject/ray:2.61.0-py314-cu130
FROM ${BASE}
ARG EXTRAS=train,read

# Fonts for PDFs that do not embed theirs.
USER root
RUN apt-get update \
    && apt-get install -y --no-install-recommends fonts-noto-cjk fonts-noto-core \
    && rm -rf /var/lib/apt/lists/*

USER 1000
COPY --chown=1000 . /home/ray/project
WORKDIR /home/ray/project
RUN pip install --no-cache-dir -e ".[${EXTRAS}]"

ENV RAY_USAGE_STATS_ENABLED=0
# No ENTRYPOINT, since KubeRay gives each pod its own command.
CMD ["textsweep", "--help"]
