FROM golang:1.27-bookworm AS build
# Debian's pip is sufficient: it only downloads the ONNX Runtime wheel, and no code from the wheel runs.
RUN apt-get update && apt-get install -y --no-install-recommends python3-pip
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=unknown COMMIT=unknown
RUN make install DESTDIR=/image VERSION="$VERSION" COMMIT="$COMMIT"

# The same glibc as above. It has libstdc++, for ONNX Runtime, and cp, with which an init container takes the plugin.
FROM debian:bookworm-slim
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /image/usr/local /usr/local
USER 65532:65532
EXPOSE 8700 8710
ENTRYPOINT ["/usr/local/bin/scopegate"]
CMD ["--help"]
