# Two to ten replicas at http://takeaway, for Kubernetes 1.30 or later. Set `image` before applying.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: takeaway
spec:
  # No `replicas`: applying it would undo the autoscaler's choice.
  selector:
    matchLabels: {app.kubernetes.io/name: takeaway}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    metadata:
      labels: {app.kubernetes.io/name: takeaway}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # Longer than the preStop sleep plus TAKEAWAY_DRAIN_TIMEOUT.
      terminationGracePeriodSeconds: 45
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: takeaway}
      containers:
        - name: takeaway
          image: takeaway
          imagePullPolicy: IfNotPresent
          ports:
            - {name: http, containerPort: 8080}
          env:
            - {name: TAKEAWAY_TIMEOUT, value: 30s}
            - {name: TAKEAWAY_DRAIN_TIMEOUT, value: 35s}
          # The service sizes its workers and its memory budget from the limits. The largest
          # request within the games' limits needs nearly half of this memory, and the budget is half.
          resources:
            requests: {cpu: "1", memory: 6Gi}
            limits: {cpu: "2", memory: 6Gi}
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 10
            timeoutSeconds: 3
          lifecycle:
            # SIGTERM closes the port at once, so first let the Service stop sending to it.
            preStop:
              sleep: {seconds: 5}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
---
apiVersion: v1
kind: Service
metadata:
  name: takeaway
spec:
  selector: {app.kubernetes.io/name: takeaway}
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: takeaway
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: takeaway}
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 70}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: takeaway
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: takeaway}
