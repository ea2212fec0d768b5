# PostgreSQL, two copies of FaceAura and nginx. Accounts stay with your Supabase project.
# Put the required settings in .env, and any others too, then run: docker compose up --detach --wait
name: faceaura

x-app: &app
  build: .
  env_file: [{ path: .env, required: false }]
  environment:
    DATABASE_URL: postgres://faceaura@postgres:5432/faceaura?sslmode=disable
    # Apart from the address, so that it may hold any character.
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    SUPABASE_URL: ${SUPABASE_URL:?the address of your Supabase project}
    SUPABASE_PUBLISHABLE_KEY: ${SUPABASE_PUBLISHABLE_KEY:?from your Supabase project}
    SUPABASE_SECRET_KEY: ${SUPABASE_SECRET_KEY:?from your Supabase project}
    SITE_URL: ${SITE_URL:-http://localhost:4200}
    # Make it 2 once a proxy that ends TLS stands in front of nginx.
    TRUST_PROXY: ${TRUST_PROXY:-1}
    HOST: 0.0.0.0
    PORT: '4200'
  depends_on:
    postgres: { condition: service_healthy }
  restart: unless-stopped
  stop_grace_period: 20s

services:
  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: faceaura
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, faceaura]
      interval: 2s
      retries: 30
    restart: unless-stopped

  # Their addresses are fixed, so that nginx finds a copy that has been replaced.
  app-1:
    <<: *app
    networks: { default: { ipv4_address: 172.30.42.11 } }
  app-2:
    <<: *app
    networks: { default: { ipv4_address: 172.30.42.12 } }

  nginx:
    image: nginx:stable
    command:
      - sh
      - -c
      - >-
        sed -e s/127.0.0.1:4200/80/ -e s/127.0.0.1:4201/172.30.42.11:4200/ -e s/127.0.0.1:4202/172.30.42.12:4200/
        /faceaura/nginx.conf > /etc/nginx/conf.d/default.conf && exec nginx -g 'daemon off;'
    volumes: [./apps/api/deploy:/faceaura:ro]
    ports: ['${LISTEN:-127.0.0.1:4200}:80']
    depends_on:
      app-1: { condition: service_healthy }
      app-2: { condition: service_healthy }
    restart: unless-stopped

networks:
  default:
    ipam: { config: [{ subnet: 172.30.42.0/24, ip_range: 172.30.42.128/25 }] }

volumes:
  database:
