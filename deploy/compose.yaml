# Three replicas behind nginx, on 127.0.0.1:8080. Build the image first, with `make image`.

x-replica: &replica
  image: takeaway
  pull_policy: never
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # The service sizes its workers and its memory budget from these. The largest request
  # within the games' limits needs nearly half of this memory, and the budget is half.
  cpus: 1
  mem_limit: 6g
  # Every client gets its reply before the grace period ends and the server is killed.
  environment: {TAKEAWAY_DRAIN_TIMEOUT: 40s}
  stop_grace_period: 45s

services:
  # Named one by one, so that each can be replaced while the others serve.
  takeaway-1: *replica
  takeaway-2: *replica
  takeaway-3: *replica

  nginx:
    # A numbered tag gets no more security fixes once the next release is out.
    image: nginx:stable-alpine
    restart: unless-stopped
    user: "101:101"
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 45s
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    depends_on:
      takeaway-1: {condition: service_healthy}
      takeaway-2: {condition: service_healthy}
      takeaway-3: {condition: service_healthy}
