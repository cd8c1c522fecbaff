# A Ray cluster on AWS: an on-demand head and spot GPU workers. docs/cluster.md explains each REPLACE.
cluster_name: textsweep
auth_mode: token
max_workers: 8
idle_timeout_minutes: 5

provider:
  type: aws
  region: us-west-2
  cache_stopped_nodes: false
auth:
  ssh_user: ubuntu

docker:
  image: rayproject/ray:2.61.0-py314-cu130
  container_name: textsweep
  run_options:
    - --ulimit nofile=65536:65536
    - --env TEXTSWEEP_STORAGE=s3://REPLACE-bucket/textsweep

head_node_type: head
available_node_types:
  head:
    resources: {CPU: 0}  # It runs the drivers. All work goes to the workers.
    node_config:
      InstanceType: m6i.2xlarge
      ImageId: ami-REPLACE
      IamInstanceProfile: {Name: textsweep-head}
      BlockDeviceMappings: [{DeviceName: /dev/sda1, Ebs: {VolumeSize: 200}}]
      MetadataOptions: {HttpTokens: required, HttpPutResponseHopLimit: 2}
  gpu_spot:
    min_workers: 0
    max_workers: 8
    resources: {CPU: 16, GPU: 1}
    node_config:
      InstanceType: g6.4xlarge
      ImageId: ami-REPLACE
      IamInstanceProfile: {Name: textsweep-worker}  # Ray gives workers no role of its own.
      InstanceMarketOptions: {MarketType: spot}
      BlockDeviceMappings: [{DeviceName: /dev/sda1, Ebs: {VolumeSize: 200}}]
      MetadataOptions: {HttpTokens: required, HttpPutResponseHopLimit: 2}

file_mounts:
  /home/ray/project: .
rsync_exclude: ["**/.git", "**/.venv*"]
rsync_filter: [.gitignore]
setup_commands:
  # Fonts for PDFs that do not embed theirs.
  - sudo apt-get update && sudo apt-get install -y --no-install-recommends fonts-noto-cjk fonts-noto-core
  - pip install -e "/home/ray/project[train,read]"

# Submitted jobs run where Ray was started. `ray up` would hold every process to one thread.
head_start_ray_commands:
  - ray stop
  - >-
    unset OMP_NUM_THREADS; cd /home/ray/project && ray start --head --port=6379 --object-manager-port=8076
    --autoscaling-config=~/ray_bootstrap_config.yaml --dashboard-host=127.0.0.1 --disable-usage-stats
worker_start_ray_commands:
  - ray stop
  - unset OMP_NUM_THREADS; cd /home/ray/project && ray start --address=$RAY_HEAD_IP:6379 --object-manager-port=8076
