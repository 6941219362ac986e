# The service with its records in PostgreSQL. docs/install.md says how to start it.
name: vantage

services:
  vantage:
    build:
      context: ..
      dockerfile: deploy/Containerfile
    environment:
      VANTAGE_DATABASE: postgresql://vantage@database:5432/vantage
      VANTAGE_DATABASE_PASSWORD: &password ${VANTAGE_DATABASE_PASSWORD:?choose a password, and put it in deploy/.env}
    # This computer only.
    ports: ["127.0.0.1:8080:8080"]
    networks: [default, records]
    volumes: ["data:/var/lib/vantage", /tmp]
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    init: true
    restart: unless-stopped
    stop_grace_period: 1m
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:15
    environment:
      POSTGRES_USER: vantage
      POSTGRES_PASSWORD: *password
    networks: [records]
    volumes: ["records:/var/lib/postgresql/data"]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped
    healthcheck:
      # Over TCP, since the server that first makes the database answers on its socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, vantage]
      interval: 5s
      retries: 24

networks:
  records:
    internal: true

volumes:
  data:
  records:
