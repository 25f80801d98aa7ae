topic: containers
questions:
  - slug: containers-versus-vms
    level: 1
    tags: [docker, style-enterprise]
    en:
      text: Your team is moving a service from virtual machines to containers. How does a container differ from a VM, and what do you gain and give up?
      model_answer: >-
        A container is an isolated process that shares the host's kernel, whereas a virtual machine boots its
        own operating system on virtual hardware. With no guest system to boot, containers start in seconds or
        less and use far less memory, so more fit on a machine. The image also packages the application with its
        dependencies, so it runs the same way on a laptop and in production. What I give up is some isolation,
        since a kernel bug or crash can affect every container on the host.
      hint: Think about what has to start before your program can run in each case.
      clarification: Assume ordinary Linux containers on a Linux host.
    zh:
      text: 团队要把一个服务从虚拟机迁到容器。容器和虚拟机有什么区别？换过去得到了什么，又失去了什么？
      model_answer: >-
        容器是被隔离的进程，和宿主机共用内核，虚拟机则是在虚拟硬件上启动一套自己的操作系统。因为不用启动客户机系统，容器秒级就能起来，占用的内存也少，一台机器能跑更多实例。镜像还把应用和依赖打包在一起，开发机和线上的环境一致。代价是隔离性弱一些，内核的漏洞或崩溃会影响这台机器上所有的容器。
      hint: 想想两种情况下，程序运行之前各要先启动什么。
      clarification: 假设是 Linux 主机上的普通 Linux 容器。
    key_points:
      - id: kernel
        weight: 3
        en:
          text: Containers share the host's kernel, while each VM runs its own operating system.
          also:
            - A container is just an isolated process, not a whole machine.
            - A VM has a guest kernel on a hypervisor and a container does not.
          wrong:
            - VMs share the host's kernel, whereas containers run on virtual hardware.
            - A container is a small VM, with Docker acting as its hypervisor.
          near:
            - The two relate to the operating system in different ways.
          explanation: Containers isolate at the operating-system level rather than the hardware level.
          probe: With ten containers on one host, how many operating systems are running? And with ten VMs?
        zh:
          text: 容器共用宿主机内核，虚拟机各自运行一套操作系统。
          also:
            - 容器只是被隔离的进程，不是一整台机器。
            - 虚拟机在 hypervisor 上跑 Guest OS，容器没有。
          wrong:
            - 虚拟机共用宿主机内核，容器才是跑在虚拟硬件上的。
            - 容器就是小号虚拟机，Docker 是它的 hypervisor。
          near:
            - 两者和操作系统的关系不一样。
          explanation: 容器在操作系统层面隔离，而不是在硬件层面。
          probe: 一台主机上跑十个容器，一共运行着几套操作系统？十台虚拟机呢？
      - id: light
        weight: 2
        en:
          text: Containers start faster and use fewer resources than VMs.
          also:
            - They are lightweight, so you can pack more on a machine.
            - With no guest OS to boot, start-up is quick and overhead is low.
          wrong:
            - Containers take longer to start than VMs, since they go through a full boot as well.
            - A container needs more memory than a VM, because it duplicates the host system.
          near:
            - Start-up time and resource use are worth comparing.
          explanation: Starting a container is essentially starting a process.
          probe: What difference would you notice when adding twenty instances in a hurry?
        zh:
          text: 容器比虚拟机启动更快，占用资源更少。
          also:
            - 容器很轻量，一台机器能放更多。
            - 不用启动 Guest OS，秒级启动，开销小。
          wrong:
            - 容器启动比虚拟机慢，因为它还要多走一遍完整的开机流程。
            - 容器比虚拟机更吃内存，因为要把宿主机系统复制一份。
          near:
            - 启动时间和资源占用值得比较一下。
          explanation: 启动容器本质上就是启动一个进程。
          probe: 紧急扩容二十个实例时，你会感受到什么差别？
      - id: package
        weight: 1
        en:
          text: An image packages the application with its dependencies, so environments are consistent.
          also:
            - It runs the same on my laptop and in production.
            - Build the image once and run it on any compatible host.
          wrong:
            - An image holds only your code, and takes its libraries from the host.
            - An image is a memory snapshot of the running app, which is why environments match.
          near:
            - With containers you work with images.
          explanation: The libraries travel with the code.
          probe: How does the move help with “it works on my machine”?
        zh:
          text: 镜像把应用和依赖打包在一起，环境保持一致。
          also:
            - 本地和线上跑起来是一样的。
            - image 一次构建，到处运行。
          wrong:
            - 镜像里只有业务代码，依赖库用的是宿主机上的。
            - 镜像是应用运行时的内存快照，所以环境才一致。
          near:
            - 用容器就要和镜像打交道。
          explanation: 依赖库跟着代码一起交付。
          probe: 迁移之后，“在我机器上是好的”这类问题为什么会变少？
      - id: weaker
        weight: 2
        en:
          text: Containers have weaker isolation than VMs.
          also:
            - A kernel problem can hit every container on the host.
            - A hypervisor is a stronger security boundary.
          wrong:
            - Containers isolate more strongly than VMs, because each has its own namespaces.
            - Containers give the same hardware-level isolation as VMs, so you lose nothing.
          near:
            - Isolation is something to think about as well.
          explanation: The shared kernel is a shared point of failure and attack.
          probe: Which would you choose for running strangers' code, and why?
        zh:
          text: 容器的隔离性比虚拟机弱。
          also:
            - 内核出了问题，所有容器都受影响。
            - hypervisor 的安全边界更强，容器有逃逸风险。
          wrong:
            - 容器的隔离比虚拟机更强，因为各有各的 namespace。
            - 容器和虚拟机一样是硬件级隔离，没什么损失。
          near:
            - 隔离性也是要考虑的一点。
          explanation: 共用的内核也是共同的故障点和攻击面。
          probe: 要运行陌生人提交的代码，你会选哪一种？为什么？
    misconceptions:
      - id: own-kernel
        point: kernel
        en:
          text: Each container boots its own kernel from the image.
          also:
            - A container is a small VM with a full operating system inside.
          challenge: What does `uname -r` show in an Ubuntu container on a Debian host?
          correction: Containers share the host's kernel. The image supplies only user-space files.
        zh:
          text: 每个容器都会启动镜像里自带的内核。
          also:
            - 容器就是带完整操作系统的小虚拟机。
          challenge: 在 Debian 主机上的 Ubuntu 容器里执行 `uname -r`，会看到什么？
          correction: 容器共用宿主机的内核，镜像只提供用户态的文件。
    traps:
      - id: any-os
        weight: 2
        point: kernel
        en:
          text: A Windows container runs directly on a Linux host's kernel.
          also:
            - Images run anywhere, so a Windows one works on a Linux box with no VM.
          fact: A Windows container needs a Windows kernel.
          why: Its programs make system calls to the kernel underneath.
          check: What does a Linux host need to run a Windows container?
          right: A Windows virtual machine
          wrong: Just the container runtime
        zh:
          text: Windows 容器可以直接跑在 Linux 宿主机的内核上。
          also:
            - 镜像到哪都能跑，Windows 镜像放到 Linux 机器上也不用虚拟机。
          fact: Windows 容器需要 Windows 内核。
          why: 里面的程序要向底层内核发起系统调用。
          check: Linux 宿主机要运行 Windows 容器需要什么？
          right: 一台 Windows 虚拟机
          wrong: 只要容器运行时
      - id: default-limits
        weight: 2
        en:
          text: Docker gives each container a memory cap by default.
          also:
            - Out of the box each container gets its fixed slice of RAM, like a VM.
          fact: Docker containers have no memory cap by default.
          why: One container can exhaust the host unless you set limits.
          check: How much memory can a Docker container use by default?
          right: Whatever the host has
          wrong: A fixed preset share
        zh:
          text: Docker 默认给每个容器设了内存上限。
          also:
            - 什么都不配，每个容器也像虚拟机一样分到固定的一块内存。
          fact: Docker 容器默认没有内存上限。
          why: 不设限制，一个容器就可能耗尽宿主机。
          check: Docker 容器默认能用多少内存？
          right: 宿主机有多少用多少
          wrong: 预设的固定份额
      - id: any-cpu
        weight: 1
        point: package
        en:
          text: An x86 image runs natively on ARM hosts.
          also:
            - The container hides the CPU, so my amd64 build runs on ARM without emulation.
          fact: An x86 image needs emulation or a rebuild to run on ARM.
          why: Its binaries execute directly on the host's CPU.
          check: What does an amd64-only image need on an ARM server?
          right: Emulation or a rebuild
          wrong: Just a container runtime
        zh:
          text: x86 镜像可以在 ARM 宿主机上原生运行。
          also:
            - 容器把 CPU 差异屏蔽了，amd64 的镜像到 ARM 上不用模拟就能跑。
          fact: x86 镜像要在 ARM 上运行，需要模拟或重新构建。
          why: 镜像里的程序是直接在宿主机 CPU 上执行的。
          check: 只有 amd64 版本的镜像到 ARM 服务器上需要什么？
          right: 模拟或重新构建
          wrong: 只要容器运行时
      - id: panic-contained
        weight: 3
        point: weaker
        en:
          text: A kernel crash triggered in one container affects only that container.
          also:
            - If one of them panics the kernel, its neighbours just keep going.
          fact: A kernel crash takes down every container on the host.
          why: They all run on that one kernel.
          check: What goes down when a container triggers a kernel panic?
          right: The whole host
          wrong: That container alone
        zh:
          text: 一个容器触发内核崩溃，只影响它自己。
          also:
            - 就算某个容器把内核搞 panic 了，旁边的也照样跑。
          fact: 内核崩溃会让宿主机上的所有容器一起挂掉。
          why: 它们用的是同一个内核。
          check: 容器触发 kernel panic 时，什么会挂掉？
          right: 整台宿主机
          wrong: 只有这个容器
      - id: mac-native
        weight: 1
        point: kernel
        en:
          text: Docker Desktop runs Linux containers directly on the macOS kernel.
          also:
            - On my Mac there's no VM involved; the containers just share its kernel.
          fact: Docker Desktop runs Linux containers inside a Linux VM on macOS.
          why: They need Linux features such as namespaces and cgroups.
          check: Which kernel do Linux containers use on a Mac?
          right: A Linux VM's kernel
          wrong: The macOS host's kernel
        zh:
          text: Docker Desktop 直接在 macOS 内核上运行 Linux 容器。
          also:
            - 在我的 Mac 上也没有虚拟机，容器就是共用 Mac 的内核。
          fact: Docker Desktop 在 macOS 上通过 Linux 虚拟机运行容器。
          why: 容器需要 namespace、cgroup 等 Linux 特性。
          check: Mac 上的 Linux 容器用的是哪个内核？
          right: Linux 虚拟机的内核
          wrong: macOS 自己的内核
      - id: writes-to-image
        weight: 2
        point: package
        en:
          text: Files written in a container are saved back into its image.
          also:
            - Whatever the app writes goes into the image, so the next container has it too.
          fact: Files written in a container go to its own writable layer.
          why: They vanish when it is removed, unless they are on a volume.
          check: What does a fresh container from the same image see?
          right: The original image files
          wrong: The previous container's changes
        zh:
          text: 容器里写的文件会保存回镜像。
          also:
            - 应用写的东西都进了镜像，下次新起容器还在。
          fact: 容器里写的文件保存在它自己的可写层。
          why: 除非放在卷上，否则删除容器就没了。
          check: 用同一个镜像新建的容器会看到什么？
          right: 镜像原本的文件
          wrong: 上个容器的修改
      - id: daemon-translates
        weight: 2
        point: light
        en:
          text: A container's system calls pass through the Docker daemon.
          also:
            - Docker sits in between and translates each call the app makes to the OS.
          fact: A container's system calls go straight to the host kernel.
          why: That is why ordinary containers run at near-native speed.
          check: What first handles an ordinary container's system calls?
          right: The host kernel
          wrong: The Docker daemon
        zh:
          text: 容器的系统调用要经过 Docker 守护进程。
          also:
            - Docker 夹在中间，应用对操作系统的每次调用都由它转一道。
          fact: 容器的系统调用直接进入宿主机内核。
          why: 所以普通容器的性能接近原生。
          check: 普通容器的系统调用首先由谁处理？
          right: 宿主机内核
          wrong: Docker 守护进程
    stretch:
      en:
        probe: How, then, can a Mac run Linux containers?
        text: It runs a Linux virtual machine, and the containers use that machine's kernel.
        also:
          - Docker Desktop starts a hidden Linux VM.
        explanation: Linux containers need a Linux kernel.
      zh:
        probe: 那 Mac 上为什么也能运行 Linux 容器？
        text: 它运行了一台 Linux 虚拟机，容器使用的是这台虚拟机的内核。
        also:
          - Docker Desktop 在背后起了一个 Linux VM。
        explanation: Linux 容器必须有 Linux 内核。

  - slug: containers-image-layers
    level: 2
    parent: containers-versus-vms
    tags: [docker, style-startup]
    en:
      text: Your Docker image is 2 GB, and changing one line of code reinstalls every dependency during the build. Why, and how would you restructure the Dockerfile?
      model_answer: >-
        An image is a stack of cached layers, and once one step's input changes, that step and every later one
        is rebuilt. Copying the whole project first therefore invalidates the install on any edit. I would copy
        only the dependency manifest and lock file, install, and copy the source afterwards. For size I would
        use a multi-stage build, compiling in one stage and copying just the result into a slim runtime image. A
        `.dockerignore` keeps the Git history and local build output out of the context.
      hint: Think about what Docker can reuse from the last build, and what the running service really needs.
      clarification: The Dockerfile copies the whole project, installs dependencies and compiles, all in one stage.
    zh:
      text: 你的 Docker 镜像有 2 GB，而且只改一行代码，构建时也要重装全部依赖。为什么？你会怎么调整 Dockerfile？
      model_answer: >-
        镜像由一层层带缓存的层组成，某一步的输入变了，这一步和后面的所有步骤都要重建。先复制整个项目，任何改动都会让安装依赖的缓存失效。我会先只复制依赖清单和锁文件，装完依赖再复制源码。体积方面用多阶段构建，在一个阶段编译，只把产物复制到精简的运行镜像里。再用 `.dockerignore` 排除 Git 历史和本地产物。
      hint: 想想 Docker 能复用上次构建的什么，以及运行时真正需要什么。
      clarification: 现在的 Dockerfile 在同一个阶段里复制整个项目、安装依赖并编译。
    key_points:
      - id: cache
        weight: 3
        en:
          text: Images are built in cached layers, and a change invalidates that layer and all later ones.
          also:
            - Once one step changes, everything after it runs again.
            - The COPY busts the layer cache for the following instructions.
          wrong:
            - When a layer changes, Docker rebuilds it and all the layers before it.
            - Layers are cached independently, so the steps after a changed one are still reused.
          near:
            - Docker has a build cache, and that plays a part.
          explanation: Each layer is built on the result of the previous one.
          probe: How does Docker decide which steps it can skip?
        zh:
          text: 镜像按层构建并缓存，一层变化会让它和后面所有层失效。
          also:
            - 某一步变了，后面的全都得重跑。
            - COPY 让之后指令的 layer cache 失效了。
          wrong:
            - 某一层变了，Docker 会重建它和它前面的所有层。
            - 各层的缓存互相独立，前面变了，后面的步骤照样命中。
          near:
            - Docker 有构建缓存，和这个有关系。
          explanation: 每一层都建立在前一层的结果之上。
          probe: Docker 怎么判断哪些步骤可以跳过？
      - id: order
        weight: 3
        en:
          text: Copy the dependency files and install them before copying the source.
          also:
            - Put the things that rarely change first and the code last.
            - COPY the lock file, run the install, then COPY the rest.
          wrong:
            - Copy the whole source first and install afterwards, so that edits keep the install cached.
            - Put the most frequently changed files at the top of the Dockerfile for better caching.
          near:
            - I would take a look at the order of the steps.
          explanation: The install then depends only on files that seldom change.
          probe: How would you arrange the instructions so that a code edit builds quickly?
        zh:
          text: 先复制依赖文件并安装，再复制源码。
          also:
            - 不常变的放前面，代码放最后。
            - 先 COPY 锁文件、RUN install，再 COPY 其余文件。
          wrong:
            - 先复制全部源码再装依赖，这样改代码时安装那步还能命中缓存。
            - 最常改的文件放在 Dockerfile 最前面，缓存效果最好。
          near:
            - 我会看一下各个步骤的顺序。
          explanation: 这样安装步骤只依赖很少变化的文件。
          probe: 怎么安排指令，才能让改代码之后的构建很快？
      - id: stages
        weight: 2
        en:
          text: Use a multi-stage build to copy only the result into a small runtime image.
          also:
            - Leave the compiler and build tools out of the final image.
            - Build in one stage and ship on a slim or distroless base.
          wrong:
            - A multi-stage build merges every stage's layers into the final image and compresses them.
            - With multi-stage builds, the first stage is what ships and the later ones are discarded.
          near:
            - There are ways to make the final image smaller.
          explanation: Only the final stage's layers are shipped.
          probe: The compiler is needed to build but not to run. What do you do about it?
        zh:
          text: 用多阶段构建，只把产物复制到小的运行镜像里。
          also:
            - 最终镜像里不带编译器和构建工具。
            - multi-stage 构建，运行阶段用 slim 或 distroless 基础镜像。
          wrong:
            - 多阶段构建会把所有阶段的层合并进最终镜像再压缩。
            - 多阶段构建发布的是第一个阶段，后面的阶段都会丢掉。
          near:
            - 有一些办法可以让最终镜像变小。
          explanation: 最终交付的只有最后一个阶段的层。
          probe: 编译器只在构建时需要，运行时用不到，你会怎么处理？
    misconceptions:
      - id: delete-later
        point: stages
        en:
          text: Deleting files in a later `RUN` step makes the image smaller.
          also:
            - Add a final rm step to get the space back.
          challenge: What happens to the earlier layer that contains those files?
          correction: Deleting files in a later layer only hides them. The earlier layer that contains them is still shipped.
        zh:
          text: 在后面的 `RUN` 里删除文件就能让镜像变小。
          also:
            - 最后加一步 rm 就能把空间省回来。
          challenge: 之前包含这些文件的那一层会怎样？
          correction: 在后面的层里删除文件只是把它们遮住，之前包含这些文件的那一层仍然在镜像里。
    traps:
      - id: run-checks-upstream
        weight: 2
        point: cache
        en:
          text: Docker reruns a cached RUN step when newer packages are published.
          also:
            - The apt-get update layer notices that the mirror has changed and refreshes itself.
          fact: Docker reuses a RUN step while its command and inputs are unchanged.
          why: It does not inspect what the command would download.
          check: What does a cached install step do after upstream publishes an update?
          right: Stays cached
          wrong: Runs again
        zh:
          text: 上游发布了新包，Docker 就会重跑已缓存的 RUN。
          also:
            - apt-get update 那层发现源有更新，会自己刷新。
          fact: 只要命令和输入没变，Docker 就复用 RUN 的缓存。
          why: 它不会检查命令将会下载到什么。
          check: 上游发布更新后，已缓存的安装步骤会怎样？
          right: 继续用缓存
          wrong: 重新执行
      - id: copy-mtime
        weight: 1
        point: cache
        en:
          text: Docker invalidates a COPY step when a file's modification time changes.
          also:
            - Just touching package.json busts the cache, since it goes by timestamps.
          fact: Docker checks a COPY step by file checksums, ignoring modification times.
          why: Touching an unchanged file keeps the cache valid.
          check: What happens to COPY when only a file's modification time changes?
          right: The cache is reused
          wrong: The step is rebuilt
        zh:
          text: 文件的修改时间一变，Docker 就让 COPY 的缓存失效。
          also:
            - 它是看时间戳的，touch 一下 package.json 缓存就没了。
          fact: Docker 按文件校验和判断 COPY 的缓存，不看修改时间。
          why: 只 touch 不改内容，缓存仍然有效。
          check: 只有文件修改时间变了，COPY 这一步会怎样？
          right: 复用缓存
          wrong: 重新构建
      - id: gitignore
        weight: 2
        en:
          text: Docker leaves files listed in .gitignore out of a local build context.
          also:
            - node_modules is already git-ignored, so copying the whole folder won't pick it up.
          fact: Docker leaves out files listed in .dockerignore.
          why: Git-ignored local files are still copied unless listed there too.
          check: Which file filters a local Docker build context?
          right: The .dockerignore file
          wrong: The .gitignore file
        zh:
          text: Docker 会把 .gitignore 里的文件排除在本地构建上下文之外。
          also:
            - node_modules 已经被 git 忽略了，COPY 整个目录不会带上它。
          fact: Docker 排除的是 .dockerignore 里列出的文件。
          why: 只被 Git 忽略的本地文件照样会被复制。
          check: 本地构建上下文由哪个文件过滤？
          right: .dockerignore 文件
          wrong: .gitignore 文件
      - id: alpine-glibc
        weight: 2
        point: stages
        en:
          text: Alpine uses the same C library as Debian.
          also:
            - Alpine is glibc too, so anything built on Debian drops straight in.
          fact: Alpine uses musl, while Debian uses glibc.
          why: Dynamically linked binaries from a Debian stage may fail to start.
          check: Which C library does Alpine use?
          right: musl
          wrong: glibc
        zh:
          text: Alpine 和 Debian 用的是同一个 C 库。
          also:
            - Alpine 也是 glibc，Debian 上编出来的东西拷过去就能跑。
          fact: Alpine 用 musl，Debian 用 glibc。
          why: 在 Debian 阶段动态链接的程序可能启动不了。
          check: Alpine 用的是哪个 C 库？
          right: musl
          wrong: glibc
      - id: stage-inherits
        weight: 2
        point: stages
        en:
          text: A stage with a new base image inherits the previous stage's files.
          also:
            - After the second FROM, the compiled output is just there already.
          fact: A stage with a new base image gets earlier files only by copying them.
          why: COPY --from selects what enters the final image.
          check: How does the builder's output reach a fresh runtime stage?
          right: Through an explicit COPY
          wrong: By automatic inheritance
        zh:
          text: 换了基础镜像的新阶段会继承上一阶段的文件。
          also:
            - 写完第二个 FROM，编译产物自然就在里面了。
          fact: 换了基础镜像的新阶段要显式复制才能拿到之前的文件。
          why: 哪些内容进最终镜像，由 COPY --from 决定。
          check: 构建阶段的产物怎么进入新的运行阶段？
          right: 显式 COPY
          wrong: 自动继承
      - id: cmd-at-build
        weight: 1
        en:
          text: The CMD instruction executes while the image is being built.
          also:
            - The build ends by running the CMD line and saving that as a layer.
          fact: The CMD instruction sets what runs when a container starts.
          why: Commands needed during the build belong in RUN.
          check: When does the CMD command execute?
          right: At container start
          wrong: During the build
        zh:
          text: CMD 指令是在构建镜像时执行的。
          also:
            - 构建到最后会跑一遍 CMD，把结果存成一层。
          fact: CMD 指令指定的是容器启动时运行什么。
          why: 构建时要执行的命令应该写在 RUN 里。
          check: CMD 里的命令什么时候执行？
          right: 容器启动时
          wrong: 镜像构建时
      - id: order-shrinks
        weight: 2
        point: order
        en:
          text: Installing dependencies before copying the source is what shrinks the image.
          also:
            - Just swapping those two steps gets rid of most of the two gigabytes.
          fact: Installing dependencies before copying the source is what speeds up rebuilds.
          why: The same files still end up in the image.
          check: What does reordering the install and source copy improve?
          right: Rebuild time
          wrong: Image size
        zh:
          text: 先装依赖再复制源码，作用是缩小镜像。
          also:
            - 光把这两步换个顺序，2 GB 就能去掉一大半。
          fact: 先装依赖再复制源码，作用是加快重复构建。
          why: 最终进镜像的还是那些文件。
          check: 调整安装依赖和复制源码的顺序改善了什么？
          right: 重新构建的时间
          wrong: 最终镜像的体积
    stretch:
      en:
        probe: The install step needs a private registry token. How do you keep it out of the image?
        text: Use a BuildKit secret mount, which exists only during that step and is stored in no layer.
        also:
          - Pass it with --mount=type=secret rather than ARG or COPY.
        explanation: Copied files stay in layers, and build arguments can appear in the history.
      zh:
        probe: 安装依赖需要私有仓库的令牌，怎么避免它留在镜像里？
        text: 用 BuildKit 的 secret 挂载，它只在该步骤存在，不写入任何层。
        also:
          - 用 --mount=type=secret，别用 ARG 或 COPY。
        explanation: 复制的文件会留在层里，构建参数也可能出现在历史记录中。

  - slug: k8s-pod-deployment-service
    level: 1
    tags: [kubernetes, style-startup, style-enterprise]
    en:
      text: You want three copies of a web application running on Kubernetes, reachable by other applications at one address. What roles do a Pod, a Deployment and a Service play?
      model_answer: >-
        A Pod is the smallest thing Kubernetes runs: one or more containers that share a network address, so
        each copy of my application is one Pod. The Deployment declares that I want three of them, replaces any
        that disappear and rolls out new versions. Because Pods come and go with different IP addresses, the
        Service provides one stable name and address. It picks the Pods by label and spreads connections across
        the ones that are ready, so callers never need to know about individual copies.
      hint: Think about what runs the code, what happens when a copy dies, and how callers find it.
      clarification: Only traffic inside the cluster matters here.
    zh:
      text: 你想在 Kubernetes 上运行三份 Web 应用，并让其他应用通过一个地址访问。Pod、Deployment 和 Service 各起什么作用？
      model_answer: >-
        Pod 是 Kubernetes 运行的最小单位，里面是一个或多个共用网络的容器，每份应用就是一个 Pod。Deployment 声明我要三个副本，少了就补，发新版时负责滚动更新。Pod 会不断重建，IP 也会变，所以由 Service 提供固定的名字和地址。它按标签选中 Pod，把连接分给已就绪的那些，调用方不用关心具体的实例。
      hint: 想想谁来运行代码，一份挂了怎么办，调用方又怎么找到它。
      clarification: 只考虑集群内部的访问。
    key_points:
      - id: pod
        weight: 2
        en:
          text: A Pod is the smallest deployable unit, holding one or more containers.
          also:
            - Each copy of the app runs in its own Pod.
            - A Pod groups containers that share an IP and volumes.
          wrong:
            - A Pod is the machine on which the containers get scheduled.
            - A Pod is just another name for a container, and can hold only one.
          near:
            - Pods are one of the basic Kubernetes concepts.
          explanation: Kubernetes schedules Pods, not individual containers.
          probe: What is it that actually gets placed on a node, and what is inside it?
        zh:
          text: Pod 是最小的部署单元，包含一个或多个容器。
          also:
            - 每份应用跑在一个 Pod 里。
            - Pod 是一组共享 IP 和存储卷的容器。
          wrong:
            - Pod 就是容器被调度上去的那台机器。
            - Pod 只是容器的别名，里面只能有一个容器。
          near:
            - Pod 是 Kubernetes 的基本概念之一。
          explanation: Kubernetes 调度的是 Pod，而不是单个容器。
          probe: 真正被放到节点上运行的是什么？它里面有什么？
      - id: deployment
        weight: 3
        en:
          text: A Deployment keeps the desired number of Pods running and rolls out updates.
          also:
            - It makes sure there are always three copies, replacing any that die.
            - The Deployment manages replicas through a ReplicaSet.
          wrong:
            - A Deployment creates the Pods once, and you replace any that disappear by hand.
            - The Deployment is the load balancer that hands requests to the three Pods.
          near:
            - I would write a Deployment for the application.
          explanation: You declare the desired state and a controller maintains it.
          probe: One copy is deleted by accident. What happens next, and what makes it happen?
        zh:
          text: Deployment 维持期望的 Pod 数量，并负责滚动更新。
          also:
            - 它保证始终有三份，挂了就补。
            - Deployment 通过 ReplicaSet 管理副本。
          wrong:
            - Deployment 只负责创建一次 Pod，少了得自己手动补。
            - Deployment 就是负载均衡器，把请求分给三个 Pod。
          near:
            - 我会给这个应用写一个 Deployment。
          explanation: 你声明期望状态，由控制器来维持。
          probe: 有一份被误删了，接下来会发生什么？是谁做的？
      - id: service
        weight: 3
        en:
          text: A Service gives a stable address and balances traffic across the matching Pods.
          also:
            - Callers use one fixed name even though Pod IPs change.
            - The Service selects Pods by label behind a ClusterIP.
          wrong:
            - A Service's address changes whenever one of its Pods is replaced.
            - A Service sends everything to one primary Pod and keeps the others on standby.
          near:
            - There would also be a Service in the setup.
          explanation: It separates callers from the life cycle of individual Pods.
          probe: Each replacement gets a new IP. How do callers keep finding the application?
        zh:
          text: Service 提供固定的地址，并把流量分发给匹配的 Pod。
          also:
            - Pod 的 IP 会变，调用方只用一个固定的名字。
            - Service 用 label selector 选 Pod，通过 ClusterIP 做负载均衡。
          wrong:
            - 每换一个 Pod，Service 的地址就会跟着变。
            - Service 把流量全发给一个主 Pod，其余的做备用。
          near:
            - 这里面还会有一个 Service。
          explanation: 它让调用方不受单个 Pod 生命周期的影响。
          probe: 每次重建 IP 都会变，调用方怎么一直找得到这个应用？
    misconceptions:
      - id: service-runs
        point: deployment
        en:
          text: The Service starts the Pods and restarts them when they fail.
          also:
            - A Service is what keeps the three replicas running.
          challenge: If you delete the Service, what happens to the Pods?
          correction: A Service only routes traffic, and Pods keep running without it. The Deployment maintains the Pods.
        zh:
          text: Service 负责启动 Pod，并在失败时重启它们。
          also:
            - 三个副本是靠 Service 维持的。
          challenge: 如果把 Service 删掉，Pod 会怎样？
          correction: Service 只管转发流量，没有它 Pod 也照常运行，维持 Pod 的是 Deployment。
    traps:
      - id: selects-deployment
        weight: 2
        point: service
        en:
          text: A Service finds its Pods through the Deployment's name.
          also:
            - You point the Service at the Deployment by name, and that's how they're linked.
          fact: A Service finds its Pods through a label selector.
          why: Any matching Pod in the namespace qualifies, whoever created it.
          check: How does a Service choose its Pods?
          right: By the Pods' labels
          wrong: By the Deployment's name
        zh:
          text: Service 通过 Deployment 的名字找到 Pod。
          also:
            - 在 Service 里填上 Deployment 的名字，两者就关联上了。
          fact: Service 通过标签选择器找到 Pod。
          why: 同一命名空间里标签匹配的 Pod 都算，不管是谁创建的。
          check: Service 靠什么选择 Pod？
          right: Pod 的标签
          wrong: Deployment 的名字
      - id: pod-keeps-ip
        weight: 2
        point: pod
        en:
          text: A replacement Pod keeps the old Pod's IP address.
          also:
            - When a Pod is deleted, the Deployment brings it back at the same IP.
          fact: A replacement Pod is assigned an IP address afresh.
          why: That is why callers use the Service's address.
          check: Which IP does a Deployment's replacement Pod get?
          right: A newly assigned one
          wrong: The old Pod's address
        zh:
          text: 替换出来的 Pod 会沿用旧 Pod 的 IP。
          also:
            - 删掉一个 Pod，Deployment 会用原来的 IP 把它拉起来。
          fact: 替换出来的 Pod 会重新分配 IP。
          why: 所以调用方要用 Service 的地址。
          check: Deployment 补出来的 Pod 用什么 IP？
          right: 重新分配的
          wrong: 旧 Pod 原来的
      - id: ip-per-container
        weight: 2
        point: pod
        en:
          text: Each container in a Pod has its own IP address.
          also:
            - The app and its sidecar get separate IPs inside the Pod.
          fact: All containers in a Pod share its IP address.
          why: They share a network namespace and can talk over localhost.
          check: How are IP addresses assigned within a Pod?
          right: Shared by all containers
          wrong: One for each container
        zh:
          text: Pod 里每个容器都有自己的 IP。
          also:
            - 同一个 Pod 里，应用和 sidecar 的 IP 是分开的。
          fact: Pod 里的所有容器共用它的 IP。
          why: 它们共享网络 namespace，可以用 localhost 互访。
          check: Pod 内部的 IP 是怎么分配的？
          right: 所有容器共用
          wrong: 每个容器一个
      - id: default-external
        weight: 2
        point: service
        en:
          text: A default Service is reachable from outside the cluster.
          also:
            - Create a plain ClusterIP Service and internet users can call it.
          fact: A default Service has an address for use inside the cluster.
          why: Outside access needs something like a LoadBalancer or Ingress.
          check: Who can normally reach a ClusterIP Service?
          right: Clients inside the cluster
          wrong: Clients on the internet
        zh:
          text: 默认类型的 Service 可以从集群外访问。
          also:
            - 建一个普通的 ClusterIP Service，公网用户就能调了。
          fact: 默认类型的 Service 地址供集群内部使用。
          why: 对外暴露需要 LoadBalancer、Ingress 之类的方式。
          check: 通常谁能访问 ClusterIP 类型的 Service？
          right: 集群内的客户端
          wrong: 公网上的客户端
      - id: replicas-in-one-pod
        weight: 3
        point: deployment
        en:
          text: Three replicas means three containers inside one Pod.
          also:
            - Set replicas to three and the Pod holds three copies of my app.
          fact: Three replicas means three separate Pods.
          why: The Pod is the unit of scheduling and scaling.
          check: What does a Deployment with three replicas create?
          right: Three Pods, one copy each
          wrong: One Pod with three copies
        zh:
          text: 三个副本就是一个 Pod 里放三个容器。
          also:
            - replicas 设成三，这个 Pod 里就会跑三份应用。
          fact: 三个副本就是三个独立的 Pod。
          why: 调度和扩缩容都以 Pod 为单位。
          check: 副本数为三的 Deployment 会创建什么？
          right: 三个各跑一份的 Pod
          wrong: 一个跑三份的 Pod
      - id: autoscale
        weight: 2
        point: deployment
        en:
          text: A Deployment adds replicas by itself when load rises.
          also:
            - If traffic spikes, the Deployment scales up with nothing else configured.
          fact: A Deployment holds the replica count it is given.
          why: Scaling with load takes an autoscaler such as the HPA.
          check: What changes the replica count in response to load?
          right: A separate autoscaler
          wrong: The Deployment itself
        zh:
          text: 负载升高时 Deployment 会自己增加副本。
          also:
            - 流量一上来，不用配别的，Deployment 就自动扩容了。
          fact: Deployment 只维持给定的副本数。
          why: 随负载扩缩容要靠 HPA 这类组件。
          check: 是谁根据负载调整副本数？
          right: 单独的扩缩容组件
          wrong: Deployment 自己
      - id: update-in-place
        weight: 1
        point: deployment
        en:
          text: A Deployment updates the image inside its existing Pods.
          also:
            - On a rollout the same three Pods stay, and only their containers are swapped.
          fact: A Deployment rolls out an image by replacing its Pods.
          why: A new ReplicaSet scales up while the old one scales down.
          check: What happens to the old Pods in a rollout?
          right: New Pods replace them
          wrong: They are updated in place
        zh:
          text: Deployment 是在现有 Pod 里原地更新镜像的。
          also:
            - 发版时还是那三个 Pod，只是把里面的容器换掉。
          fact: Deployment 通过替换 Pod 来发布新镜像。
          why: 新的 ReplicaSet 扩容，旧的缩容。
          check: 滚动更新时旧 Pod 会怎样？
          right: 被新 Pod 替换
          wrong: 被原地更新
    stretch:
      en:
        probe: How would you expose several such applications to the internet under one host name, on different paths?
        text: Use an Ingress or Gateway, with a controller that routes HTTP paths to Services.
        also:
          - Put an ingress controller in front and route by path.
        explanation: A Service works at the connection level and does not see HTTP paths.
      zh:
        probe: 要把几个这样的应用用同一个域名、不同的路径暴露到公网，怎么做？
        text: 使用 Ingress 或 Gateway，由控制器按 HTTP 路径转发到各个 Service。
        also:
          - 前面加一个 ingress controller 做七层路由。
        explanation: Service 工作在连接层面，看不到 HTTP 路径。

  - slug: k8s-crashloop
    level: 2
    parent: k8s-pod-deployment-service
    tags: [kubernetes, troubleshooting, style-china-internet]
    en:
      text: After a release, a Pod shows `CrashLoopBackOff`. What does that status mean, and how do you find the cause?
      model_answer: >-
        It means the container starts and then exits repeatedly, and the kubelet waits longer before each
        restart. I would run `kubectl describe pod` to see the last state, the exit code and the events, which
        show whether it was killed for memory or by a failed liveness probe. Then I would read `kubectl logs
        --previous` for the output of the run that crashed. With that I would check what the release changed,
        typically configuration, a secret, the start command or a dependency, and roll back if users are
        affected.
      hint: The evidence belongs to a container that has already gone.
      clarification: You have `kubectl` access to the namespace.
    zh:
      text: 发布之后，一个 Pod 显示 `CrashLoopBackOff`。这个状态是什么意思？你怎么查原因？
      model_answer: >-
        它表示容器启动后反复退出，kubelet 每次重启前等待的时间越来越长。我会先用 `kubectl describe pod` 看上次的状态、退出码和事件，判断是不是内存超限或存活探针失败。再用 `kubectl logs --previous` 看崩溃那一次的输出。然后对照这次发布改了什么，常见的是配置、密钥、启动命令或依赖，影响用户的话先回滚。
      hint: 证据在那个已经退出的容器身上。
      clarification: 你有这个命名空间的 `kubectl` 权限。
    key_points:
      - id: meaning
        weight: 2
        en:
          text: The container keeps exiting and is restarted with increasing delays.
          also:
            - It starts, dies and gets restarted over and over.
            - The kubelet is applying exponential back-off between restarts.
          wrong:
            - It means that the scheduler cannot find a node with room for the Pod.
            - It means Kubernetes has given up and will not restart the container again.
          near:
            - That status tells me the Pod is unhealthy.
          explanation: The status describes a symptom rather than a cause.
          probe: What is Kubernetes doing while it shows that status?
        zh:
          text: 容器反复退出，并以越来越长的间隔被重启。
          also:
            - 起来就挂，挂了又被拉起。
            - kubelet 在两次重启之间做指数退避。
          wrong:
            - 意思是调度器找不到放得下这个 Pod 的节点。
            - 意思是 Kubernetes 已经放弃，不会再重启这个容器了。
          near:
            - 这个状态说明 Pod 不健康。
          explanation: 这个状态描述的是现象，不是原因。
          probe: 显示这个状态时，Kubernetes 正在做什么？
      - id: describe
        weight: 3
        en:
          text: Describe the Pod to see its exit code, termination reason and events.
          also:
            - Check why it last died, such as out of memory or a failed probe.
            - kubectl describe shows Last State, OOMKilled and the events.
          wrong:
            - The exit code and termination reason come from kubectl describe service.
            - I use kubectl top to see the last exit code and the events.
          near:
            - I would inspect the Pod with kubectl.
          explanation: These tell an application error from a kill by the platform.
          probe: How would you tell whether the process quit by itself or was killed?
        zh:
          text: 查看 Pod 详情，了解退出码、终止原因和事件。
          also:
            - 看它上次为什么挂，是内存超了还是探针失败。
            - kubectl describe 看 Last State、OOMKilled 和 Events。
          wrong:
            - 退出码和终止原因要用 kubectl describe service 看。
            - 我用 kubectl top 查看上次的退出码和事件。
          near:
            - 我会用 kubectl 看看这个 Pod。
          explanation: 这些信息能区分应用自己出错和被平台终止。
          probe: 你怎么判断进程是自己退出的，还是被杀掉的？
      - id: logs
        weight: 3
        en:
          text: Read the logs of the previous, crashed container.
          also:
            - Look at what the app printed just before it died.
            - Run kubectl logs with --previous.
          wrong:
            - A crashed container's logs are erased at once, so the previous run can't be read.
            - Plain kubectl logs joins together the output of every earlier restart.
          near:
            - The application may have left some clues.
          explanation: A newly restarted container may not have reached the error yet.
          probe: The container has only just restarted. Where do you find the stack trace?
        zh:
          text: 查看上一次崩溃的容器的日志。
          also:
            - 看应用挂掉之前打印了什么。
            - 用 kubectl logs 加 --previous。
          wrong:
            - 容器一崩日志就被清掉了，上一次的输出是看不到的。
            - 直接 kubectl logs 会把历次重启的输出全拼在一起。
          near:
            - 应用也许留下了一些线索。
          explanation: 刚重启的容器可能还没运行到出错的地方。
          probe: 容器刚刚重启过，你到哪里找异常堆栈？
      - id: change
        weight: 1
        en:
          text: Check what the release changed, such as configuration, secrets or the start command.
          also:
            - Compare it with the last working version.
            - Diff the env vars, ConfigMap and entrypoint.
          wrong:
            - Configuration is validated on apply, so a wrong config value can't cause this crash.
            - If the image is unchanged, nothing in the release can be the cause.
          near:
            - The timing of the failure is interesting.
          explanation: A failure that begins with a release usually comes from it.
          probe: It worked yesterday. How does that narrow your search?
        zh:
          text: 检查这次发布改了什么，比如配置、密钥或启动命令。
          also:
            - 和上一个正常的版本对比一下。
            - diff 环境变量、ConfigMap 和 entrypoint。
          wrong:
            - 配置在 apply 时已经校验过，配置值写错不会导致这种崩溃。
            - 只要镜像没变，原因就不可能出在这次发布上。
          near:
            - 出问题的时间点值得注意。
          explanation: 随发布出现的故障，原因通常就在这次发布里。
          probe: 昨天还是好的，这一点怎么帮你缩小范围？
    misconceptions:
      - id: image-pull
        point: meaning
        en:
          text: "`CrashLoopBackOff` means the image could not be pulled."
          also:
            - The Pod could not be scheduled, so the container never started.
          challenge: What would the restart count be counting, then?
          correction: Pull failures show `ImagePullBackOff`, and unscheduled Pods stay `Pending`. Here the container is being restarted.
        zh:
          text: "`CrashLoopBackOff` 表示镜像拉不下来。"
          also:
            - Pod 没调度上，容器根本没启动。
          challenge: 那重启次数统计的是什么？
          correction: 拉取失败是 `ImagePullBackOff`，没调度上是 `Pending`，这里是容器在反复重启。
    traps:
      - id: exit-137
        weight: 2
        point: describe
        en:
          text: Exit code 137 means that the process ended on SIGTERM.
          also:
            - If I see 137, that's the polite termination signal, number fifteen.
          fact: Exit code 137 means that the process ended on SIGKILL.
          why: It is 128 plus 9, often from an out-of-memory kill.
          check: Which signal does exit code 137 indicate?
          right: SIGKILL
          wrong: SIGTERM
        zh:
          text: 退出码 137 表示进程因 SIGTERM 结束。
          also:
            - 看到 137，就是收到了 15 号那个优雅终止信号。
          fact: 退出码 137 表示进程因 SIGKILL 结束。
          why: 137 是 128 加 9，常见于 OOM 被杀。
          check: 退出码 137 对应哪个信号？
          right: SIGKILL
          wrong: SIGTERM
      - id: readiness-causes
        weight: 2
        point: meaning
        en:
          text: A failing readiness probe causes CrashLoopBackOff.
          also:
            - It might be the readiness check failing and getting the container killed over and over.
          fact: A failing liveness or startup probe can cause CrashLoopBackOff.
          why: Readiness failures only remove the Pod from traffic.
          check: What does a failing readiness probe do to the Pod?
          right: Stops its traffic
          wrong: Restarts its container
        zh:
          text: 就绪探针失败会导致 CrashLoopBackOff。
          also:
            - 也可能是 readiness 检查不过，容器被一遍遍杀掉。
          fact: 存活探针或启动探针失败可能导致 CrashLoopBackOff。
          why: 就绪探针失败只会摘掉流量。
          check: 就绪探针失败对 Pod 有什么影响？
          right: 摘掉它的流量
          wrong: 重启它的容器
      - id: exit-zero
        weight: 2
        point: meaning
        en:
          text: A Deployment's container that exits with code 0 is left stopped.
          also:
            - A clean exit never gets restarted, so this has to be a non-zero code.
          fact: A Deployment's container is restarted even after exiting with code 0.
          why: Its restart policy is Always, so a short command can loop too.
          check: What follows when a Deployment's container exits with code 0?
          right: It is restarted
          wrong: It stays completed
        zh:
          text: Deployment 的容器以 0 退出后就不会再被拉起。
          also:
            - 正常退出是不会重启的，所以退出码肯定不是零。
          fact: Deployment 的容器即使以 0 退出也会被重启。
          why: 重启策略是 Always，跑完就退的命令也会陷入循环。
          check: Deployment 的容器以 0 退出后会怎样？
          right: 被重新启动
          wrong: 保持已完成状态
      - id: new-pod-each-time
        weight: 2
        point: meaning
        en:
          text: Each crash in CrashLoopBackOff creates a new Pod.
          also:
            - Every time it dies, the Pod is thrown away and scheduled again, maybe elsewhere.
          fact: Each crash restarts the container within the same Pod.
          why: The kubelet does it on the same node, raising the restart count.
          check: What is recreated after each crash?
          right: Only the container
          wrong: The whole Pod
        zh:
          text: CrashLoopBackOff 时每崩一次都会新建一个 Pod。
          also:
            - 每挂一次，Pod 就被删掉重新调度，可能换个节点。
          fact: 每次崩溃都是在同一个 Pod 里重启容器。
          why: 由原节点的 kubelet 完成，重启次数随之增加。
          check: 每次崩溃后重建的是什么？
          right: 只有容器
          wrong: 整个 Pod
      - id: fixed-delay
        weight: 1
        point: meaning
        en:
          text: The kubelet waits the same interval before each restart of a crashing container.
          also:
            - It just retries every ten seconds, at a steady rate.
          fact: The kubelet doubles the restart delay up to a cap.
          why: This stops a broken container from hammering the node.
          check: How does the restart delay behave over repeated crashes?
          right: It grows to a cap
          wrong: It stays the same
        zh:
          text: kubelet 每次重启崩溃容器前等待的时间都一样。
          also:
            - 它就是固定每十秒重试一次。
          fact: kubelet 的重启间隔会逐次翻倍，直到上限。
          why: 这样坏掉的容器不会持续冲击节点。
          check: 反复崩溃时，重启间隔怎么变化？
          right: 逐渐增长到上限
          wrong: 始终保持不变
      - id: auto-rollback
        weight: 2
        point: change
        en:
          text: A Deployment rolls back automatically when its new Pods keep crashing.
          also:
            - Once the progress deadline passes, Kubernetes reverts to the old version for me.
          fact: A Deployment only reports a stalled rollout when its new Pods keep crashing.
          why: A person or another tool has to trigger the rollback.
          check: What does a Deployment do when its progress deadline passes?
          right: Reports a failed condition
          wrong: Restores the previous version
        zh:
          text: 新 Pod 一直崩溃时，Deployment 会自动回滚。
          also:
            - 过了 progress deadline，Kubernetes 会自己退回旧版本。
          fact: 新 Pod 一直崩溃时，Deployment 只会报告发布停滞。
          why: 回滚要由人或其他工具触发。
          check: 超过 progress deadline 后 Deployment 会做什么？
          right: 报告失败状态
          wrong: 恢复上个版本
      - id: exec-dead
        weight: 1
        point: logs
        en:
          text: kubectl exec can open a shell in a container that has exited.
          also:
            - While it's sitting in back-off, I'd exec into the dead container and look around.
          fact: kubectl exec needs a running container.
          why: For a crashed one, use its previous logs or a debug copy.
          check: What does kubectl exec do while the container is in back-off?
          right: Fails with an error
          wrong: Opens a shell inside
        zh:
          text: kubectl exec 可以进入已经退出的容器。
          also:
            - 趁它在退避等待，我 exec 进那个挂掉的容器看看。
          fact: kubectl exec 要求容器正在运行。
          why: 已崩溃的容器要看上次的日志，或复制一份来调试。
          check: 容器处于退避等待时，kubectl exec 会怎样？
          right: 报错失败
          wrong: 打开 shell
    stretch:
      en:
        probe: The exit code is zero and there is no error, yet it still loops. Why might that be?
        text: The main process finishes or goes into the background, and a Deployment always restarts it.
        also:
          - It must stay in the foreground, or be run as a Job.
        explanation: A container lives only as long as its main process.
      zh:
        probe: 退出码是 0，也没有任何报错，却仍在不停重启，可能是为什么？
        text: 主进程执行完或转到了后台，而 Deployment 总是会重启它。
        also:
          - 进程要在前台运行，一次性任务应该用 Job。
        explanation: 容器的寿命就是主进程的寿命。

  - slug: k8s-probes
    level: 2
    parent: k8s-pod-deployment-service
    tags: [kubernetes, style-enterprise]
    en:
      text: A service takes two minutes to start and occasionally deadlocks. How would you use Kubernetes liveness, readiness and startup probes for it?
      model_answer: >-
        The three differ in what failure does. A failed liveness probe restarts the container, which is the cure
        for the deadlock. A failed readiness probe only takes the Pod out of the Service's endpoints, so it gets
        no traffic until it can serve again. A startup probe holds the other two off until it first succeeds, so
        I would give it about three minutes and the slow start will not be killed. I would keep liveness cheap
        and local, with several failures required before it acts.
      hint: For each probe, ask what Kubernetes does when it fails.
      clarification: The service answers HTTP and sits behind a Service.
    zh:
      text: 一个服务启动要两分钟，偶尔还会死锁。你会怎么为它配置 Kubernetes 的存活、就绪和启动探针？
      model_answer: >-
        三者的区别在于失败的后果。liveness 检查不通过，kubelet 就杀掉容器再拉起，正好用来处理死锁。就绪探针失败不会重启，只是把 Pod 从 Service 的端点里摘掉，恢复之前不给它流量。启动探针成功之前，另外两种探针都不会执行，我会给它三分钟左右，避免启动慢被误杀。存活检查要轻量，只看进程自身，并且连续失败几次才处理。
      hint: 对每一种探针，想想它失败时 Kubernetes 会做什么。
      clarification: 这是一个 HTTP 服务，前面有 Service。
    key_points:
      - id: liveness
        weight: 3
        en:
          text: A failed liveness probe makes Kubernetes restart the container.
          also:
            - Liveness catches the deadlock and kills the process.
            - The kubelet restarts it when the liveness check keeps failing.
          wrong:
            - A failed liveness probe only removes the Pod from the Service and leaves it running.
            - A failed liveness probe just raises an alert for someone to act on.
          near:
            - I would configure a liveness probe too.
          explanation: It is for states that only a restart can fix.
          probe: The process is running but stuck for good. What gets it working again?
        zh:
          text: 存活探针失败时，Kubernetes 会重启容器。
          also:
            - 死锁靠存活检查发现，然后杀掉重来。
            - liveness 连续失败，kubelet 就会重启它。
          wrong:
            - 存活探针失败只是把 Pod 从 Service 摘掉，容器继续运行。
            - 存活探针失败只会发告警，等人来处理。
          near:
            - 我也会配一个存活探针。
          explanation: 它针对的是只有重启才能恢复的状态。
          probe: 进程还在，但彻底卡死了，靠什么让它恢复？
      - id: readiness
        weight: 3
        en:
          text: A failed readiness probe stops traffic to the Pod without restarting it.
          also:
            - Readiness decides whether it gets requests.
            - An unready Pod is removed from the Service endpoints.
          wrong:
            - A Pod that fails readiness still gets traffic, just at a lower weight.
            - When readiness fails, the Deployment deletes that Pod and creates another.
          near:
            - Readiness is a separate probe with its own settings.
          explanation: It suits temporary conditions from which the process can recover.
          probe: An instance cannot serve for a short while but will recover. What should happen to it?
        zh:
          text: 就绪探针失败时，Pod 不再接收流量，但不会重启。
          also:
            - 就绪检查决定给不给它请求。
            - readiness 不通过就从 endpoints 里摘除。
          wrong:
            - 就绪探针失败的 Pod 仍会收到流量，只是权重变低。
            - 就绪探针一失败，Deployment 就删掉这个 Pod 再建一个。
          near:
            - 就绪探针是单独的一种，有自己的配置。
          explanation: 它适合进程能自行恢复的暂时状况。
          probe: 一个实例暂时无法服务，过一会儿能自己恢复，应该怎么对待它？
      - id: startup
        weight: 2
        en:
          text: A startup probe holds off the other probes until the application has started.
          also:
            - It gives a slow starter time so it is not killed while booting.
            - Liveness is disabled until the startupProbe succeeds.
          wrong:
            - The startup probe runs alongside liveness from the start, and either one can kill the container.
            - The startup probe runs before the container launches, to check that the node is suitable.
          near:
            - The two-minute start needs some thought.
          explanation: Start-up gets a long allowance while later failures are still caught quickly.
          probe: How do you allow two minutes to boot, yet detect a later hang within seconds?
        zh:
          text: 启动探针在应用启动完成之前暂停其他探针。
          also:
            - 给启动慢的应用留时间，免得还没起来就被杀。
            - startupProbe 成功之后 liveness 才生效。
          wrong:
            - 启动探针和存活探针一开始就同时跑，哪个失败都会杀容器。
            - 启动探针在容器启动之前运行，用来检查节点是否合适。
          near:
            - 启动要两分钟，这点得考虑进去。
          explanation: 启动可以等很久，之后的故障仍能很快发现。
          probe: 怎么既允许两分钟的启动时间，又能在之后几秒内发现卡死？
    misconceptions:
      - id: readiness-restarts
        point: readiness
        en:
          text: A failed readiness probe restarts the container.
          also:
            - If it is not ready, Kubernetes kills the Pod.
          challenge: Why would there be a separate liveness probe, then?
          correction: Readiness only controls traffic. Liveness and startup failures cause restarts.
        zh:
          text: 就绪探针失败会重启容器。
          also:
            - readiness 不通过，Pod 就会被杀掉。
          challenge: 那为什么还要单独有一个存活探针？
          correction: 就绪探针只控制流量，存活和启动探针失败才会重启。
    traps:
      - id: liveness-waits-ready
        weight: 2
        point: liveness
        en:
          text: Liveness probing waits until the readiness probe has succeeded.
          also:
            - Liveness doesn't kick in until the Pod is ready, so readiness covers the slow boot.
          fact: Liveness probing runs independently of the readiness probe.
          why: A slow start needs a startup probe or an initial delay.
          check: Which probe holds liveness checks back?
          right: The startup probe
          wrong: The readiness probe
        zh:
          text: 存活探针要等就绪探针成功后才开始。
          also:
            - Pod 没 ready 之前 liveness 不生效，所以慢启动靠 readiness 就兜住了。
          fact: 存活探针的运行和就绪探针无关。
          why: 慢启动要靠启动探针或初始延迟来保护。
          check: 哪种探针会推迟存活检查？
          right: 启动探针
          wrong: 就绪探针
      - id: readiness-once
        weight: 2
        point: readiness
        en:
          text: The readiness probe stops after its first success.
          also:
            - Readiness is only for boot; once it passes, it isn't checked again.
          fact: The readiness probe keeps running throughout the container's life.
          why: A Pod can leave and rejoin the endpoints many times.
          check: How long does readiness probing continue?
          right: For the container's whole life
          wrong: Until its first success
        zh:
          text: 就绪探针成功一次之后就不再运行。
          also:
            - readiness 只管启动阶段，过了就不会再查了。
          fact: 就绪探针在容器的整个生命周期里持续运行。
          why: Pod 可以多次被摘除再加回端点。
          check: 就绪探测会持续多久？
          right: 容器的整个生命周期
          wrong: 直到第一次成功
      - id: startup-forever
        weight: 1
        point: startup
        en:
          text: The startup probe keeps running after it has succeeded.
          also:
            - All three probes go on polling for as long as the container lives.
          fact: The startup probe stops after its first success.
          why: Later deadlocks have to be caught by liveness.
          check: What does the startup probe do after succeeding?
          right: Stops until a restart
          wrong: Keeps polling periodically
        zh:
          text: 启动探针成功之后还会继续运行。
          also:
            - 只要容器活着，三种探针都会一直轮询。
          fact: 启动探针成功一次之后就停止。
          why: 之后的死锁要靠存活探针发现。
          check: 启动探针成功之后会怎样？
          right: 不再继续探测
          wrong: 继续定期探测
      - id: liveness-reschedules
        weight: 2
        point: liveness
        en:
          text: A failed liveness probe reschedules the Pod onto another node.
          also:
            - When liveness trips, the Pod is deleted and a fresh one starts somewhere else.
          fact: A failed liveness probe restarts the container in the same Pod.
          why: The kubelet handles it locally, without the scheduler.
          check: Where does the container run after a liveness failure?
          right: In the same Pod
          wrong: In a newly scheduled Pod
        zh:
          text: 存活探针失败会把 Pod 重新调度到别的节点。
          also:
            - liveness 一挂，Pod 就被删掉，换个地方起新的。
          fact: 存活探针失败会在同一个 Pod 里重启容器。
          why: 这由 kubelet 在本地处理，不经过调度器。
          check: 存活探针失败后，容器在哪里重新运行？
          right: 原来的 Pod 里
          wrong: 新调度的 Pod 里
      - id: one-failure
        weight: 1
        point: liveness
        en:
          text: By default one failed liveness check restarts the container.
          also:
            - Unless you change the threshold, a single miss gets it killed.
          fact: By default three consecutive failed liveness checks restart the container.
          why: The threshold tolerates a brief hiccup.
          check: What is a probe's default failureThreshold?
          right: Three
          wrong: One
        zh:
          text: 默认存活检查失败一次就会重启容器。
          also:
            - 不改阈值的话，一次没探通就被杀了。
          fact: 默认存活检查连续失败三次才会重启容器。
          why: 这个阈值能容忍短暂的抖动。
          check: 探针的 failureThreshold 默认是多少？
          right: 三次
          wrong: 一次
      - id: startup-never-kills
        weight: 2
        point: startup
        en:
          text: A failing startup probe waits indefinitely without killing the container.
          also:
            - The startup probe never restarts anything; it just waits however long boot takes.
          fact: A startup probe kills the container once its failure threshold is reached.
          why: The threshold times the period must cover the slowest start.
          check: What happens when a startup probe uses up its failure threshold?
          right: The container is killed
          wrong: The Pod keeps waiting
        zh:
          text: 启动探针失败时会无限等待，不会杀容器。
          also:
            - startup 探针不会触发重启，启动多久它就等多久。
          fact: 启动探针失败次数达到阈值就会杀掉容器。
          why: 阈值乘以周期必须覆盖最慢的启动时间。
          check: 启动探针的失败次数用完后会怎样？
          right: 容器被杀掉
          wrong: Pod 继续等待
      - id: tcp-detects-deadlock
        weight: 2
        point: liveness
        en:
          text: A TCP probe confirms that the application's request threads are working.
          also:
            - A port check is enough, since a deadlocked process can't complete the handshake.
          fact: A TCP probe confirms only that a connection can be opened.
          why: The kernel can complete handshakes while the application is deadlocked.
          check: What does a successful TCP probe prove?
          right: The port is listening
          wrong: Requests are being processed
        zh:
          text: TCP 探针能确认应用的请求线程在正常工作。
          also:
            - 探一下端口就够了，进程死锁了握手肯定完不成。
          fact: TCP 探针只能确认连接可以建立。
          why: 应用死锁时，内核照样能完成握手。
          check: TCP 探针成功能证明什么？
          right: 端口正在监听
          wrong: 请求在正常处理
    stretch:
      en:
        probe: Someone makes the liveness endpoint check the database. What happens when the database goes down?
        text: Every replica fails the probe and restarts together, which makes the outage worse.
        also:
          - You get a restart storm that cannot fix the database.
        explanation: Liveness should test only what restarting this process can repair.
      zh:
        probe: 有人让存活探针的接口去检查数据库。数据库宕机时会发生什么？
        text: 所有副本同时探测失败并重启，让故障更严重。
        also:
          - 会引发重启风暴，而重启又修不好数据库。
        explanation: 存活探针只应检查重启本进程能解决的问题。

  - slug: containers-namespaces-cgroups
    level: 3
    parent: containers-image-layers
    tags: [docker, linux, style-china-internet, style-big-tech]
    en:
      text: Inside a container you see only your own processes and files, and you can use only so much memory. Which Linux mechanisms create that, and what does each one do?
      model_answer: >-
        A container is a normal process with a few kernel features applied. Namespaces control what it can see,
        giving it its own process IDs, network stack, mounts and host name. Control groups control how much it
        can use, by accounting for and limiting CPU, memory and I/O. Its root file system is usually an overlay
        mount, with the image's read-only layers beneath a writable layer, and files are copied up when first
        changed. On top of that, the runtime drops capabilities and can filter system calls with seccomp.
      hint: Separate what a process can see from what it can consume.
      clarification: I mean an ordinary runtime such as runc, with no virtual machine involved.
    zh:
      text: 在容器里只能看到自己的进程和文件，能用的内存也有上限。这是靠 Linux 的哪些机制实现的？它们各自负责什么？
      model_answer: >-
        容器就是加上了几种内核机制的普通进程。namespace 决定它能看到什么，让它有独立的进程号、网络栈、挂载点和主机名。cgroup 决定它能用多少，负责统计和限制 CPU、内存和 I/O。根文件系统通常是 overlay 挂载，下面是镜像的只读层，上面是可写层，第一次修改文件时才复制上来。此外运行时还会去掉一部分 capability，并可以用 seccomp 过滤系统调用。
      hint: 把进程能看到什么和能用多少分开想。
      clarification: 指 runc 这样的普通运行时，不涉及虚拟机。
    key_points:
      - id: namespaces
        weight: 3
        en:
          text: Namespaces isolate what a process can see, such as PIDs, network and mounts.
          also:
            - Each container gets its own view of processes and network interfaces.
            - PID, net and mount namespaces provide the isolation.
          wrong:
            - Namespaces give each container a separate copy of the kernel.
            - It is chroot alone that hides the other processes and network interfaces.
          near:
            - Namespaces are one of the ingredients.
          explanation: The same kernel presents a different view to each group of processes.
          probe: Why does `ps` in the container show only a few processes, starting at 1?
        zh:
          text: namespace 隔离进程能看到的资源，如进程号、网络和挂载点。
          also:
            - 每个容器看到的进程和网卡都是自己的一份。
            - 靠 PID、net、mount 等命名空间做隔离。
          wrong:
            - namespace 给每个容器复制了一份独立的内核。
            - 看不到别的进程和网卡，靠 chroot 一个就做到了。
          near:
            - namespace 是其中的一个组成部分。
          explanation: 同一个内核向不同的进程组呈现不同的视图。
          probe: 为什么在容器里执行 `ps` 只有几个进程，而且从 1 号开始？
      - id: cgroups
        weight: 3
        en:
          text: Cgroups limit and account for resources such as CPU and memory.
          also:
            - Control groups cap how much a container can use.
            - The memory limit is enforced by the cgroup controller.
          wrong:
            - Cgroups only report usage; the Docker daemon polls them and enforces the memory limit.
            - Cgroups are user permission groups that decide who owns each file in a container.
          near:
            - Cgroups are involved here as well.
          explanation: Hiding other processes would not stop one from starving them.
          probe: What stops one container from taking all the host's memory?
        zh:
          text: cgroup 限制并统计 CPU、内存等资源的使用。
          also:
            - 控制组管的是一个容器最多能用多少。
            - 内存 limit 是 cgroups 实现的。
          wrong:
            - cgroup 只做统计，内存上限是 Docker 守护进程轮询后执行的。
            - cgroup 就是用户权限组，决定容器里每个文件归谁所有。
          near:
            - 这里面还涉及 cgroup。
          explanation: 只是互相看不见，并不能阻止资源争抢。
          probe: 是什么阻止了一个容器用光宿主机的内存？
      - id: overlay
        weight: 2
        en:
          text: An overlay file system puts a writable layer over the image's read-only layers.
          also:
            - Containers share the image files and write their changes to their own layer.
            - The rootfs is a union mount with copy-on-write.
          wrong:
            - With overlayfs, each container starts by making a full copy of the image.
            - Overlayfs puts the read-only layer on top and writes into the image layers beneath.
          near:
            - The container's file system is set up in a special way.
          explanation: Many containers can use one image without copying it.
          probe: Ten containers from one image each edit the same file. How are they kept apart without ten full copies?
        zh:
          text: overlay 文件系统在镜像的只读层上叠加一个可写层。
          also:
            - 镜像文件是共用的，改动写到各自的那一层。
            - rootfs 是联合挂载，写时复制。
          wrong:
            - 用 overlayfs 时，每个容器启动都要把镜像完整复制一份。
            - overlayfs 把只读层放在最上面，写入落到下面的镜像层里。
          near:
            - 容器的文件系统是用特殊方式搭起来的。
          explanation: 多个容器可以共用一个镜像而无需复制。
          probe: 同一个镜像的十个容器都改了同一个文件，怎么做到互不影响，又不用复制十份镜像？
    misconceptions:
      - id: swapped
        point: cgroups
        en:
          text: Namespaces limit CPU and memory, and cgroups hide other processes.
          also:
            - Linux namespaces are what set the resource quota.
          challenge: With only a new PID namespace, what would stop a process allocating all the memory?
          correction: Namespaces isolate what a process can see, and cgroups limit its use of resources such as CPU and memory.
        zh:
          text: namespace 限制 CPU 和内存，cgroup 负责隐藏其他进程。
          also:
            - 资源配额是 Linux 命名空间设置的。
          challenge: 只新建一个 PID namespace，有什么能阻止进程占满内存？
          correction: namespace 隔离的是进程的视图，cgroup 才限制 CPU、内存等资源的用量。
    traps:
      - id: host-cannot-see
        weight: 2
        point: namespaces
        en:
          text: A container's processes are invisible from the host.
          also:
            - The PID namespace hides things both ways, so ps on the host won't list them.
          fact: A container's processes are visible from the host under different PIDs.
          why: A parent PID namespace sees the processes of its children.
          check: What does ps on the Linux host show of a container's processes?
          right: All of them
          wrong: None of them
        zh:
          text: 宿主机上看不到容器里的进程。
          also:
            - PID namespace 是双向隔离的，在宿主机 ps 也列不出来。
          fact: 宿主机能看到容器里的进程，只是 PID 不同。
          why: 父 PID namespace 能看到子 namespace 的进程。
          check: 在 Linux 宿主机上 ps，能看到容器的哪些进程？
          right: 全都能看到
          wrong: 一个都看不到
      - id: userns-default
        weight: 2
        point: namespaces
        en:
          text: Standard Docker maps container root to an unprivileged host user by default.
          also:
            - User namespaces are on out of the box, so root inside is nobody outside.
          fact: Standard Docker runs container root as host UID 0 by default.
          why: Remapping needs userns-remap or rootless mode.
          check: Which host user is container root in a default Docker Engine install?
          right: The host's UID 0
          wrong: An unprivileged UID
        zh:
          text: 标准 Docker 默认把容器的 root 映射成宿主机的普通用户。
          also:
            - user namespace 默认就开着，里面是 root，到外面啥也不是。
          fact: 标准 Docker 里，容器的 root 默认就是宿主机的 UID 0。
          why: 要映射得开启 userns-remap 或 rootless 模式。
          check: 默认安装的 Docker Engine 里，容器的 root 对应宿主机哪个用户？
          right: 就是 UID 0
          wrong: 一个普通 UID
      - id: free-shows-limit
        weight: 2
        point: cgroups
        en:
          text: In a default Docker container, free reports the cgroup's memory limit.
          also:
            - Look at /proc/meminfo inside and the total is just what you were given.
          fact: In a default Docker container, free reports the host's memory.
          why: The limit is found in the cgroup files instead.
          check: Which total does free show in a default Docker container?
          right: The host's memory
          wrong: The container's limit
        zh:
          text: 默认的 Docker 容器里，free 显示的是 cgroup 的内存上限。
          also:
            - 在里面看 /proc/meminfo，总量就是分给你的那些。
          fact: 默认的 Docker 容器里，free 显示的是宿主机的内存。
          why: 上限要到 cgroup 的文件里看。
          check: 默认的 Docker 容器里，free 显示的总量是什么？
          right: 宿主机的内存
          wrong: 容器的上限
      - id: cpu-quota-kills
        weight: 2
        point: cgroups
        en:
          text: A cgroup kills processes that exceed their CPU quota.
          also:
            - Go over on CPU and you're terminated, the same as with memory.
          fact: A cgroup throttles processes that exceed their CPU quota.
          why: They run again in the next period.
          check: What happens when a cgroup uses up its CPU quota?
          right: Its processes are paused
          wrong: Its processes are killed
        zh:
          text: cgroup 会杀掉超出 CPU 配额的进程。
          also:
            - CPU 用超了和内存一样，进程直接被干掉。
          fact: cgroup 会对超出 CPU 配额的进程限流。
          why: 到下一个周期它们就能继续运行。
          check: cgroup 用完 CPU 配额后会怎样？
          right: 进程被暂停
          wrong: 进程被杀掉
      - id: copy-up-blocks
        weight: 1
        point: overlay
        en:
          text: Overlayfs copies up only the changed blocks of a file.
          also:
            - Edit one byte of a huge image file and just that block goes to the top layer.
          fact: Overlayfs copies up the whole file on its first write.
          why: So the first write to a large file can be slow.
          check: What does overlayfs copy up when a lower file is first written?
          right: The entire file
          wrong: The changed blocks
        zh:
          text: overlayfs 只把文件里改动的块复制到上层。
          also:
            - 镜像里的大文件改一个字节，也就那一个块进可写层。
          fact: overlayfs 在首次写入时把整个文件复制到上层。
          why: 所以第一次写大文件可能很慢。
          check: 首次写下层文件时，overlayfs 复制什么？
          right: 整个文件
          wrong: 改动的块
      - id: delete-lower
        weight: 1
        point: overlay
        en:
          text: Deleting an image's file in a container removes it from the lower layer.
          also:
            - Run rm on something from the image and that disk space comes back.
          fact: Deleting an image's file in a container only hides it with a whiteout.
          why: The lower layers are read-only and shared.
          check: What happens to the lower layer's file when a container deletes it?
          right: It is masked but kept
          wrong: It is physically removed
        zh:
          text: 在容器里删除镜像的文件，会把它从下层删掉。
          also:
            - 把镜像自带的文件 rm 掉，那块磁盘空间就释放了。
          fact: 在容器里删除镜像的文件，只是用 whiteout 遮住它。
          why: 下层是只读且共享的。
          check: 容器删除文件后，下层的那份会怎样？
          right: 被遮住但仍保留
          wrong: 被真正删除
      - id: limit-reserves
        weight: 2
        point: cgroups
        en:
          text: A cgroup memory limit allocates that memory up front.
          also:
            - Give it two gigs and the host sets that RAM aside the moment it starts.
          fact: A cgroup memory limit only caps what the processes can use.
          why: Memory they have not used stays available to others.
          check: How much RAM does an idle container with a 2 GB limit take?
          right: Only what it uses
          wrong: The full 2 GB
        zh:
          text: cgroup 的内存上限会预先分配这么多内存。
          also:
            - 给它 2 GB，容器一启动宿主机就把这块内存划走了。
          fact: cgroup 的内存上限只是限制最多能用多少。
          why: 没用到的内存仍可以给别人用。
          check: 上限 2 GB 的空闲容器占多少内存？
          right: 实际用到的量
          wrong: 完整的 2 GB
    stretch:
      en:
        probe: Is root inside a container the same as root on the host, and how can you change that?
        text: By default it is the host's UID 0 with fewer capabilities; a user namespace maps it to an unprivileged user.
        also:
          - It is the same user unless you use rootless mode or user namespace remapping.
        explanation: Remapping limits the damage if a process gets out of the container.
      zh:
        probe: 容器里的 root 和宿主机的 root 是同一个吗？怎么改变这一点？
        text: 默认就是宿主机的 UID 0，只是权限被裁剪了，用 user namespace 可以映射成普通用户。
        also:
          - 不开 rootless 或用户命名空间映射的话就是同一个用户。
        explanation: 映射之后，即使进程逃出容器，破坏也有限。

  - slug: k8s-requests-limits
    level: 3
    parent: k8s-crashloop
    tags: [kubernetes, style-big-tech]
    en:
      text: One container keeps getting `OOMKilled`, and another has latency spikes although its node has idle CPU. How do Kubernetes requests and limits explain these, and how would you set them?
      model_answer: >-
        Requests are what the scheduler reserves when it places a Pod, while limits are enforced at run time.
        Memory cannot be taken back gradually, so going over the memory limit gets the container killed by the
        kernel. A CPU limit is a quota per period, normally 100 ms, and a container that uses it up is throttled
        until the next period, even on an idle node. I would base requests on measured usage, leave headroom
        above peak memory, and raise or remove the CPU limit for latency-sensitive services.
      hint: Ask who uses each number, and what can be done to a process that wants more.
      clarification: Both containers have CPU and memory requests and limits.
    zh:
      text: 一个容器总被 `OOMKilled`，另一个在节点 CPU 很空闲时却出现延迟毛刺。怎么用 Kubernetes 的 requests 和 limits 解释这两个现象？你会怎么设置？
      model_answer: >-
        requests 是调度器放置 Pod 时预留的量，limits 是运行时强制的上限。内存是不可压缩资源，超过上限的容器会被内核杀掉。CPU 上限是每个周期的配额，通常 100 毫秒一个周期，用完就被限流到下个周期，哪怕节点很空闲。我会按实测用量设置 requests，内存在峰值之上留余量，对延迟敏感的服务调高或去掉 CPU 上限。
      hint: 想想这两个数分别是谁在用，进程想要更多时又能拿它怎么办。
      clarification: 两个容器都设置了 CPU 和内存的 requests 与 limits。
    key_points:
      - id: requests
        weight: 2
        en:
          text: Requests are used by the scheduler to reserve room on a node.
          also:
            - The request decides where the Pod fits.
            - Scheduling is based on requests, not on limits or actual usage.
          wrong:
            - The scheduler places Pods by their limits, and requests are only documentation.
            - The request is the hard ceiling, and the limit is the guaranteed minimum.
          near:
            - Requests and limits are two different settings.
          explanation: A node is full when its requests add up, however idle it is.
          probe: Which number matters when Kubernetes chooses a node, and how?
        zh:
          text: requests 供调度器在节点上预留资源。
          also:
            - request 决定 Pod 能放到哪台机器。
            - 调度看的是 requests，不是 limits 或实际用量。
          wrong:
            - 调度器是按 limits 放置 Pod 的，requests 只是个说明。
            - request 是硬上限，limit 是保底的量。
          near:
            - requests 和 limits 是两个不同的配置。
          explanation: 只要 requests 加起来满了，节点再空闲也放不下。
          probe: Kubernetes 选择节点时看的是哪个数？怎么用它？
      - id: memory
        weight: 3
        en:
          text: A container that exceeds its memory limit is killed.
          also:
            - It used more memory than allowed, so the kernel killed it.
            - Hitting the cgroup memory limit triggers the OOM killer.
          wrong:
            - A container over its memory limit is simply slowed down and keeps running.
            - OOMKilled happens the moment usage passes the memory request, whatever the limit is.
          near:
            - The first container's problem has to do with memory.
          explanation: Once nothing can be reclaimed, killing is the only way to enforce the limit.
          probe: The node has plenty of free RAM. Why does the first container still die?
        zh:
          text: 容器的内存超过 limit 就会被杀掉。
          also:
            - 内存用超了，被内核干掉了。
            - 触到 cgroup 内存上限会触发 OOM killer。
          wrong:
            - 容器内存超过 limit 只会被降速，还能继续跑。
            - 内存一超过 request 就会 OOMKilled，和 limit 无关。
          near:
            - 第一个容器的问题和内存有关。
          explanation: 没有可回收的内存时，只能靠终止进程来执行限制。
          probe: 节点还有很多空闲内存，第一个容器为什么还是会挂？
      - id: cpu
        weight: 3
        en:
          text: A container that reaches its CPU limit is throttled, which adds latency.
          also:
            - It gets paused when its CPU allowance runs out, even on an idle node.
            - CFS quota throttling causes the spikes.
          wrong:
            - CPU limits apply only when the node is busy, so an idle node never throttles.
            - Throttling starts at the CPU request, and the limit only affects scheduling.
          near:
            - For the second one I would look at the CPU settings.
          explanation: A short multi-threaded burst can use a whole period's quota.
          probe: What happens to the second container during a short burst of work?
        zh:
          text: 容器达到 CPU limit 会被限流，延迟随之升高。
          also:
            - CPU 额度用完就得等，节点再闲也没用。
            - 毛刺来自 CFS quota 的 throttling。
          wrong:
            - CPU limit 只在节点繁忙时生效，节点空闲就不会限流。
            - 用到 CPU request 就开始限流，limit 只影响调度。
          near:
            - 第二个容器我会看看 CPU 的配置。
          explanation: 多线程的短暂突发就能用光一个周期的配额。
          probe: 第二个容器突然忙起来的那一小段时间里，发生了什么？
      - id: measure
        weight: 1
        en:
          text: Set requests and limits from measured usage, with headroom for peaks.
          also:
            - Look at what it really uses and add a margin.
            - Right-size from load tests and usage percentiles.
          wrong:
            - Setting the memory limit to average usage is safe, since short peaks are forgiven.
            - There is no need to measure, as Kubernetes adjusts both values to usage by default.
          near:
            - The numbers need to be chosen sensibly.
          explanation: Guesses either waste nodes or cause kills.
          probe: Where would your new numbers come from?
        zh:
          text: 根据实测用量设置 requests 和 limits，并为峰值留余量。
          also:
            - 看实际用了多少，再多给一些。
            - 按压测和监控的分位数来定。
          wrong:
            - 内存 limit 按平均用量设就安全，短暂的峰值不会被追究。
            - 不用实测，Kubernetes 默认会按用量自动调整这两个值。
          near:
            - 这些数值要设得合理。
          explanation: 凭感觉设置，要么浪费节点，要么被杀。
          probe: 新的数值你打算怎么定？
    misconceptions:
      - id: cpu-kills
        point: cpu
        en:
          text: A container that exceeds its CPU limit is killed and restarted.
          also:
            - Going over the CPU limit gets the Pod evicted.
          challenge: Why does the second container have no restarts, then?
          correction: Reaching the CPU limit only throttles a container. Exceeding the memory limit kills it.
        zh:
          text: 容器超过 CPU limit 会被杀掉重启。
          also:
            - CPU 用超了 Pod 就会被驱逐。
          challenge: 那第二个容器为什么一次都没有重启？
          correction: CPU 超限只会被限流，内存超限才会终止进程。
    traps:
      - id: schedules-by-usage
        weight: 2
        point: requests
        en:
          text: The default scheduler fits Pods by the node's live resource usage.
          also:
            - It looks at how much CPU is really idle right now to see if the Pod fits.
          fact: The default scheduler fits Pods by the sum of their requests.
          why: An idle node can still be too full to schedule on.
          check: What does the scheduler compare with a node's allocatable capacity?
          right: The Pods' total requests
          wrong: The Pods' current usage
        zh:
          text: 默认调度器按节点的实时用量判断 Pod 放不放得下。
          also:
            - 它看的是节点现在实际还空多少 CPU。
          fact: 默认调度器按 requests 的总和判断 Pod 放不放得下。
          why: 节点很空闲，也可能调度不上去。
          check: 调度器拿什么和节点的可分配容量比较？
          right: Pod 的 requests 总和
          wrong: Pod 当前的实际用量
      - id: oom-graceful
        weight: 2
        point: memory
        en:
          text: An OOM kill gives the container SIGTERM and a grace period.
          also:
            - When it hits the memory limit, it gets thirty seconds to clean up first.
          fact: An OOM kill ends the process at once with SIGKILL.
          why: Shutdown handlers get no chance to run.
          check: Which signal does an OOM-killed process receive?
          right: SIGKILL
          wrong: SIGTERM
        zh:
          text: OOM 时容器会先收到 SIGTERM 并获得宽限期。
          also:
            - 内存到上限后，它还有三十秒可以收尾。
          fact: OOM 时进程会被 SIGKILL 立即杀掉。
          why: 退出处理逻辑没有机会执行。
          check: 被 OOM 杀掉的进程收到什么信号？
          right: SIGKILL
          wrong: SIGTERM
      - id: average-rules-out
        weight: 2
        point: cpu
        en:
          text: Average CPU usage below the limit rules out throttling.
          also:
            - The minute graph is at half the limit, so it can't be getting throttled.
          fact: A container can be throttled while its average CPU usage is low.
          why: The quota applies to each short period, normally 100 ms.
          check: Over what interval is a CPU limit normally enforced?
          right: Each 100 milliseconds
          wrong: Each full minute
        zh:
          text: CPU 平均用量低于 limit 就不会被限流。
          also:
            - 分钟级曲线才到 limit 的一半，不可能是 throttle。
          fact: CPU 平均用量很低的容器也可能被限流。
          why: 配额按很短的周期计算，通常是 100 毫秒。
          check: CPU limit 通常按多长的周期执行？
          right: 每 100 毫秒
          wrong: 每一分钟
      - id: limit-pins-core
        weight: 2
        point: cpu
        en:
          text: By default a CPU limit of one pins the container to one core.
          also:
            - Limit one means all its threads sit on a single dedicated core.
          fact: By default a CPU limit of one grants one core's worth of time.
          why: Threads on several cores can spend that quota early in the period.
          check: What does a CPU limit restrict by default?
          right: CPU time per period
          wrong: Which cores can be used
        zh:
          text: 默认情况下，CPU limit 为 1 就是把容器绑到一个核上。
          also:
            - limit 写 1，它所有线程就都在一个专属的核上跑。
          fact: 默认情况下，CPU limit 为 1 是给相当于一个核的时间。
          why: 多个核上的线程可能很早就用完本周期的配额。
          check: CPU limit 默认限制的是什么？
          right: 每个周期的 CPU 时间
          wrong: 可以使用哪些核
      - id: heap-equals-limit
        weight: 2
        point: memory
        en:
          text: A container's memory limit counts only the JVM heap.
          also:
            - Set Xmx equal to the limit and it can't get OOM-killed.
          fact: A container's memory limit counts native memory as well as the heap.
          why: Thread stacks, metaspace and direct buffers need headroom.
          check: Which JVM memory counts towards the container's limit?
          right: Heap and native memory
          wrong: Just the heap memory
        zh:
          text: 容器的内存 limit 只统计 JVM 的堆。
          also:
            - Xmx 设成和 limit 一样大，就不会被 OOM 杀了。
          fact: 容器的内存 limit 既统计堆，也统计堆外内存。
          why: 线程栈、元空间和直接内存都要留余量。
          check: JVM 的哪些内存计入容器的 limit？
          right: 堆和堆外内存
          wrong: 只有堆内存
      - id: guaranteed-qos
        weight: 1
        en:
          text: A Pod is Guaranteed whenever it sets both requests and limits.
          also:
            - Fill in both, even with the limit higher, and you get the Guaranteed class.
          fact: A Pod is Guaranteed when its CPU and memory requests equal its limits.
          why: Requests below limits make it Burstable.
          check: Which QoS class has requests lower than limits?
          right: Burstable
          wrong: Guaranteed
        zh:
          text: 只要同时设了 requests 和 limits，Pod 就是 Guaranteed。
          also:
            - 两个都填上，哪怕 limit 更大，QoS 也是 Guaranteed。
          fact: CPU 和内存的 requests 都等于 limits，Pod 才是 Guaranteed。
          why: requests 小于 limits 时是 Burstable。
          check: requests 小于 limits 的 Pod 属于哪种 QoS？
          right: Burstable
          wrong: Guaranteed
      - id: cpu-request-no-runtime
        weight: 1
        point: requests
        en:
          text: CPU requests have no effect once the Pod is scheduled.
          also:
            - After placement the CPU request means nothing, even when containers fight for cores.
          fact: CPU requests also set a container's share of CPU under contention.
          why: They become the cgroup's CPU weight.
          check: What does a CPU request do on a saturated node?
          right: Weights the container's CPU share
          wrong: Nothing after it is scheduled
        zh:
          text: Pod 调度完成后，CPU request 就没有任何作用了。
          also:
            - 放到节点上以后，哪怕容器抢 CPU，request 也不起作用。
          fact: CPU request 还决定争抢时容器分到的 CPU 份额。
          why: 它会被换算成 cgroup 的 CPU 权重。
          check: 节点 CPU 打满时，CPU request 起什么作用？
          right: 决定分到的份额
          wrong: 调度后不起作用
    stretch:
      en:
        probe: The node itself runs short of memory. Which Pods does the kubelet evict first?
        text: Pods using more than they requested go first, ordered by priority and then by the excess.
        also:
          - BestEffort and Burstable Pods above their requests are evicted before those within them.
        explanation: Honest memory requests protect a Pod under node pressure.
      zh:
        probe: 节点自身内存不足时，kubelet 会先驱逐哪些 Pod？
        text: 先驱逐用量超过 requests 的 Pod，再按优先级和超出的多少排序。
        also:
          - BestEffort 和用超了的 Burstable 先被驱逐。
        explanation: 如实填写内存 requests，能在节点有压力时保护 Pod。

  - slug: k8s-statefulset
    level: 3
    tags: [kubernetes, storage, style-enterprise]
    en:
      text: You need to run a three-member database cluster on Kubernetes. Why would you choose a StatefulSet over a Deployment, and what does it leave for you to solve?
      model_answer: >-
        Database members are not interchangeable, and a StatefulSet respects that. Each Pod keeps a stable name,
        such as `db-0`, with its own DNS record through a headless Service. Each also gets its own persistent
        volume claim, which is attached again when the Pod is recreated. By default Pods are started and updated
        one at a time, in order. But Kubernetes knows nothing about the data, so replication, failover and
        backups are still my job, usually through an operator, or a reason to choose a managed database.
      hint: Think about what a member must still have after it is rescheduled.
      clarification: Each member has its own data and has to find its peers.
    zh:
      text: 要在 Kubernetes 上运行一个三节点的数据库集群。为什么选 StatefulSet 而不是 Deployment？还有哪些事它不替你解决？
      model_answer: >-
        数据库的成员不能互相替代，StatefulSet 正是为此设计的。每个 Pod 有固定的名字，比如 `db-0`，通过 headless Service 还有自己的域名。每个 Pod 也有独立的 PVC，重建后会重新挂上原来的卷。默认情况下，Pod 按顺序逐个启动和更新。但 Kubernetes 并不理解数据，复制、故障切换和备份仍要自己解决，通常交给 operator，或者干脆用托管数据库。
      hint: 想想一个成员被重新调度之后，哪些东西必须还在。
      clarification: 每个成员有自己的数据，而且需要找到其他成员。
    key_points:
      - id: identity
        weight: 3
        en:
          text: A StatefulSet gives each Pod a stable name and network identity.
          also:
            - db-0 is still db-0 after a restart, so peers can find it.
            - Pods get ordinal host names through a headless Service.
          wrong:
            - StatefulSet Pods get a fresh random name each time they are recreated.
            - A Deployment keeps Pod names stable as well, so identity is no different.
          near:
            - The members need some way to find each other.
          explanation: Cluster membership is configured by name.
          probe: A member is recreated with a new IP. How do its peers recognise it?
        zh:
          text: StatefulSet 为每个 Pod 提供固定的名字和网络标识。
          also:
            - db-0 重启后还是 db-0，别人找得到它。
            - 通过 headless Service 得到带序号的固定域名。
          wrong:
            - StatefulSet 的 Pod 每次重建都会换一个随机的名字。
            - Deployment 的 Pod 名字也是固定的，标识上没有区别。
          near:
            - 各个成员得有办法找到彼此。
          explanation: 集群成员关系是按名字配置的。
          probe: 一个成员重建后 IP 变了，其他成员怎么认出它？
      - id: storage
        weight: 3
        en:
          text: Each Pod gets its own persistent volume, which follows it when it is recreated.
          also:
            - Every member keeps its own disk.
            - volumeClaimTemplates create one PVC per replica.
          wrong:
            - The volume claim template makes one volume that all three Pods share.
            - A recreated StatefulSet Pod gets a brand-new empty volume.
          near:
            - Storage is important for a database.
          explanation: A Deployment's replicas all use the same claim from the template.
          probe: How does a replacement Pod get the right member's data?
        zh:
          text: 每个 Pod 有自己的持久卷，重建后仍然挂载同一个。
          also:
            - 每个成员都有自己的盘，不会丢。
            - volumeClaimTemplates 给每个副本建一个 PVC。
          wrong:
            - volumeClaimTemplates 只建一个卷，三个 Pod 共用。
            - StatefulSet 的 Pod 重建后会拿到一个全新的空卷。
          near:
            - 对数据库来说存储很重要。
          explanation: Deployment 的所有副本引用的是模板里的同一个 PVC。
          probe: 重建出来的 Pod 怎么拿到对应成员的数据？
      - id: order
        weight: 1
        en:
          text: StatefulSet Pods are started and updated in order, one at a time by default.
          also:
            - Members come up one after another.
            - Rollouts proceed by ordinal and wait for readiness.
          wrong:
            - By default a StatefulSet starts all of its Pods in parallel.
            - A new StatefulSet starts the highest-numbered Pod first and works down to zero.
          near:
            - How the Pods come up matters for a cluster.
          explanation: Changing one member at a time helps preserve a quorum.
          probe: How does an upgrade move through the three members?
        zh:
          text: StatefulSet 的 Pod 默认按顺序逐个启动和更新。
          also:
            - 成员是一个接一个起来的。
            - 按序号有序滚动，ready 了才继续。
          wrong:
            - StatefulSet 默认会并行启动所有 Pod。
            - 新建的 StatefulSet 先启动编号最大的 Pod，再依次到 0 号。
          near:
            - Pod 怎么起来，对集群是有影响的。
          explanation: 一次只动一个成员，有助于保住多数派。
          probe: 升级时，三个成员是怎么轮换的？
      - id: not-ha
        weight: 2
        en:
          text: Replication, failover and backups still need the database or an operator.
          also:
            - Kubernetes will not copy your data or pick a new primary.
            - Use an operator for leader election and backup.
          wrong:
            - When the primary dies, the StatefulSet controller promotes a replica for you.
            - The StatefulSet takes regular volume backups, so those are covered.
          near:
            - Running a database still takes some work.
          explanation: A StatefulSet manages Pods and volumes, not their contents.
          probe: The primary's disk is lost. Who puts things right?
        zh:
          text: 数据复制、故障切换和备份仍要靠数据库自身或 operator。
          also:
            - Kubernetes 不会帮你同步数据或选主。
            - 主从切换和备份要交给 operator。
          wrong:
            - 主库挂了，StatefulSet 控制器会自动把从库提升为主。
            - StatefulSet 会定期给卷做备份，这块不用管。
          near:
            - 运行数据库还是要花些功夫的。
          explanation: StatefulSet 管理的是 Pod 和卷，不是里面的内容。
          probe: 主节点的磁盘坏了，由谁来善后？
    misconceptions:
      - id: auto-replicates
        point: not-ha
        en:
          text: A StatefulSet automatically replicates data between its Pods.
          also:
            - Setting replicas to three keeps three synchronised copies of the data.
          challenge: How would Kubernetes know which Pod's writes to copy?
          correction: A StatefulSet does not copy data between its Pods. The volumes are independent, and the database must do the replication.
        zh:
          text: StatefulSet 会自动在 Pod 之间同步数据。
          also:
            - replicas 设成 3 就有三份同步好的数据。
          challenge: Kubernetes 怎么知道该复制哪个 Pod 的写入？
          correction: StatefulSet 不会在 Pod 之间同步数据。各个卷是独立的，复制要由数据库完成。
    traps:
      - id: stable-ip
        weight: 2
        point: identity
        en:
          text: A StatefulSet Pod keeps its IP address when recreated.
          also:
            - db-0 comes back on the same IP, so peers can hard-code it.
          fact: A StatefulSet Pod keeps its DNS name when recreated, but its IP can change.
          why: Peers should connect by name.
          check: What is guaranteed to stay the same when db-0 is recreated?
          right: Its DNS name
          wrong: Its IP address
        zh:
          text: StatefulSet 的 Pod 重建后 IP 保持不变。
          also:
            - db-0 回来还是原来的 IP，其他节点写死就行。
          fact: StatefulSet 的 Pod 重建后 DNS 名不变，IP 可能会变。
          why: 成员之间应该按名字连接。
          check: db-0 重建后，什么保证不变？
          right: DNS 名
          wrong: IP 地址
      - id: pvc-deleted
        weight: 2
        point: storage
        en:
          text: Deleting a StatefulSet deletes its volume claims by default.
          also:
            - Scale it down or remove it, and the PVCs get cleaned up with the Pods.
          fact: Deleting a StatefulSet keeps its volume claims by default.
          why: This protects the data, but leaves clean-up to you.
          check: What happens by default to the claims when a StatefulSet is deleted?
          right: They are retained
          wrong: They are deleted
        zh:
          text: 删除 StatefulSet 默认会删掉它的 PVC。
          also:
            - 缩容或者删掉之后，PVC 会跟着 Pod 一起清理。
          fact: 删除 StatefulSet 默认会保留它的 PVC。
          why: 这样能保护数据，但要自己清理。
          check: 删除 StatefulSet 时，PVC 默认会怎样？
          right: 被保留
          wrong: 被删除
      - id: update-from-zero
        weight: 1
        point: order
        en:
          text: A StatefulSet's rolling update starts with ordinal zero.
          also:
            - Upgrades go db-0, then db-1, then db-2.
          fact: A StatefulSet's rolling update starts with the highest ordinal.
          why: Creation counts upwards, while updates count downwards.
          check: Which of three Pods is updated first?
          right: db-2
          wrong: db-0
        zh:
          text: StatefulSet 的滚动更新从 0 号开始。
          also:
            - 升级顺序是 db-0、db-1，最后 db-2。
          fact: StatefulSet 的滚动更新从最大的编号开始。
          why: 创建是从小到大，更新是从大到小。
          check: 三个 Pod 里哪个最先更新？
          right: db-2
          wrong: db-0
      - id: headless-vip
        weight: 2
        point: identity
        en:
          text: A headless Service balances traffic through a virtual IP.
          also:
            - The headless Service gives one cluster IP that spreads calls over the members.
          fact: A headless Service has no virtual IP and resolves to Pod addresses.
          why: That lets a client reach a particular member.
          check: What does a headless Service's name resolve to?
          right: The Pods' own IPs
          wrong: One virtual IP
        zh:
          text: Headless Service 通过虚拟 IP 做负载均衡。
          also:
            - headless Service 给一个 ClusterIP，把请求分到各个成员。
          fact: Headless Service 没有虚拟 IP，直接解析到 Pod 的地址。
          why: 这样客户端才能连到指定的成员。
          check: Headless Service 的名字会解析成什么？
          right: 各个 Pod 的 IP
          wrong: 一个虚拟 IP
      - id: zero-is-primary
        weight: 2
        point: not-ha
        en:
          text: Kubernetes makes ordinal zero the database's primary.
          also:
            - The StatefulSet knows db-0 is the leader and sends the writes there.
          fact: The database or its operator chooses the primary.
          why: To Kubernetes an ordinal carries no database role.
          check: What decides which member is the primary?
          right: The database or its operator
          wrong: The StatefulSet controller
        zh:
          text: Kubernetes 会把 0 号 Pod 设为数据库的主库。
          also:
            - StatefulSet 知道 db-0 是主，会把写请求发给它。
          fact: 主库由数据库自身或 operator 决定。
          why: 对 Kubernetes 来说，编号不代表任何数据库角色。
          check: 哪个成员是主库，由谁决定？
          right: 数据库或 operator
          wrong: StatefulSet 控制器
      - id: deployment-no-pvc
        weight: 2
        point: storage
        en:
          text: A Deployment cannot mount persistent volumes.
          also:
            - With a Deployment you can't use a PVC at all, so the data is lost.
          fact: A Deployment can mount persistent volumes, but its replicas name the same claim.
          why: A StatefulSet adds a lasting claim for each replica.
          check: What happens when a Deployment's template names a PVC?
          right: Its replicas use that claim
          wrong: The API rejects the template
        zh:
          text: Deployment 不能挂载持久卷。
          also:
            - 用 Deployment 根本挂不了 PVC，数据就丢了。
          fact: Deployment 可以挂载持久卷，只是各副本引用同一个 PVC。
          why: StatefulSet 多出来的是每个副本一份长期保留的 PVC。
          check: Deployment 的模板里引用 PVC 会怎样？
          right: 各副本都用这个 PVC
          wrong: 模板被 API 拒绝
      - id: spread-guaranteed
        weight: 2
        en:
          text: A StatefulSet guarantees that its Pods run on different nodes.
          also:
            - The three members automatically get a machine each, so one failure can't take two.
          fact: A StatefulSet's Pods can share a node unless placement rules forbid it.
          why: Use required anti-affinity or topology spread constraints.
          check: What guarantees that the members land on different nodes?
          right: Explicit placement rules
          wrong: The StatefulSet itself
        zh:
          text: StatefulSet 保证各个 Pod 运行在不同的节点上。
          also:
            - 三个成员自动一人一台机器，坏一台不可能挂两个。
          fact: 没有调度规则约束时，StatefulSet 的 Pod 可能在同一个节点。
          why: 要配置强制反亲和或拓扑分布约束。
          check: 靠什么保证各成员落在不同节点？
          right: 显式的调度规则
          wrong: StatefulSet 本身
    stretch:
      en:
        probe: A node becomes unreachable and its member is not replaced. Why is force-deleting that Pod risky?
        text: The old Pod may still be running, so two members could share one identity; fence the node first.
        also:
          - You risk split brain unless you confirm the node is really off.
        explanation: An unreachable node is not necessarily a dead one.
      zh:
        probe: 一个节点失联了，上面的成员一直没有被重建。为什么强制删除这个 Pod 有风险？
        text: 旧 Pod 可能还在运行，会出现两个相同身份的成员，应先隔离该节点。
        also:
          - 不确认节点真的停了，就可能脑裂。
        explanation: 节点失联不等于节点已经停止。

  - slug: k8s-apply-to-running
    level: 3
    tags: [kubernetes, style-china-internet, style-big-tech]
    en:
      text: You run `kubectl apply` on a new Deployment. Which components act, and in what order, before its containers are running?
      model_answer: >-
        The API server authenticates and validates the request, runs admission, and stores the Deployment in
        etcd. Controllers watching the API then reconcile it: the Deployment controller creates a ReplicaSet,
        and the ReplicaSet controller creates the Pods. The scheduler notices Pods with no node, filters and
        scores the candidates, and binds each Pod to one. The kubelet on that node sees the assignment and has
        the container runtime set up networking, pull the image and start the containers. The components
        coordinate through the API server rather than calling one another.
      hint: Follow the objects that get created, and ask who notices each one.
      clarification: Stay at the level of control-plane and node components.
    zh:
      text: 对一个新的 Deployment 执行 `kubectl apply` 之后，到容器运行起来，依次有哪些组件参与？各做了什么？
      model_answer: >-
        API Server 先做认证、准入和校验，把 Deployment 存进 etcd。监听 API 的控制器随后开始调谐：Deployment 控制器创建 ReplicaSet，ReplicaSet 控制器再创建 Pod。调度器发现还没有节点的 Pod，经过过滤和打分，把它绑定到一个节点。该节点的 kubelet 看到后，让容器运行时配置网络、拉取镜像并启动容器。各组件都通过 API Server 协作，彼此不直接调用。
      hint: 顺着被创建出来的对象走，想想每个对象是被谁发现的。
      clarification: 讲到控制面和节点组件这一层即可。
    key_points:
      - id: api
        weight: 2
        en:
          text: The API server validates the object and stores it in etcd.
          also:
            - The request goes to the API server, which saves the desired state.
            - kube-apiserver does auth and admission, then persists to etcd.
          wrong:
            - kubectl writes the Deployment straight into etcd, and the API server reads it later.
            - The API server keeps the object in its own memory, and etcd stores the images.
          near:
            - The request goes to the control plane first.
          explanation: Everything else reacts to this stored state.
          probe: By the time the command returns, what has actually happened?
        zh:
          text: API Server 校验对象并把它存入 etcd。
          also:
            - 请求先到 API Server，把期望状态存下来。
            - apiserver 做认证和准入，然后写 etcd。
          wrong:
            - kubectl 直接把 Deployment 写进 etcd，API Server 之后再去读。
            - 对象存在 API Server 自己的内存里，etcd 存的是镜像。
          near:
            - 请求会先到控制面。
          explanation: 其他组件都是对这份状态做出反应。
          probe: 命令返回的那一刻，实际上已经完成了什么？
      - id: controllers
        weight: 3
        en:
          text: Controllers watch the desired state and create a ReplicaSet and then Pods.
          also:
            - A control loop sees that Pods are missing and creates them.
            - The controller manager reconciles Deployment to ReplicaSet to Pod.
          wrong:
            - The Deployment controller creates the Pods directly, with no ReplicaSet in between.
            - A ReplicaSet is created first, and it then creates the Deployment and its Pods.
          near:
            - Some controllers get involved after that.
          explanation: Each controller closes the gap between desired and actual state.
          probe: You submitted only one object. Where do the Pods come from?
        zh:
          text: 控制器监听期望状态，先创建 ReplicaSet，再创建 Pod。
          also:
            - 控制循环发现 Pod 不够就去创建。
            - controller manager 通过 list-watch 逐级 reconcile。
          wrong:
            - Deployment 控制器直接创建 Pod，中间没有 ReplicaSet。
            - 先有 ReplicaSet，再由它创建 Deployment 和 Pod。
          near:
            - 之后会有一些控制器参与进来。
          explanation: 每个控制器都在消除期望状态与实际状态的差距。
          probe: 你只提交了一个对象，Pod 是从哪里来的？
      - id: scheduler
        weight: 2
        en:
          text: The scheduler picks a suitable node for each Pod and binds it there.
          also:
            - The scheduler decides which machine each Pod goes to.
            - kube-scheduler filters and scores the nodes.
          wrong:
            - The kubelets race to claim unassigned Pods, and the first one wins.
            - The scheduler picks one node for the whole Deployment and puts every replica there.
          near:
            - Scheduling is one of the steps.
          explanation: It only records a decision and runs nothing.
          probe: A new Pod has no node yet. How does it get one?
        zh:
          text: 调度器为每个 Pod 选择合适的节点并绑定。
          also:
            - 由调度器决定放到哪台机器上。
            - scheduler 先过滤再打分，选出 node。
          wrong:
            - 各个 kubelet 去抢没分配的 Pod，谁先抢到归谁。
            - 调度器给整个 Deployment 选一个节点，所有副本都放那里。
          near:
            - 调度是其中的一步。
          explanation: 它只记录决定，不运行任何东西。
          probe: 新建的 Pod 还没有节点，它是怎么分到节点的？
      - id: kubelet
        weight: 2
        en:
          text: The node's kubelet has the container runtime pull the image and start the containers.
          also:
            - The agent on that machine sees the Pod and launches it.
            - The kubelet calls containerd through the CRI.
          wrong:
            - On the node, kube-proxy pulls the image and starts the containers.
            - The API server pulls the image and streams it to the kubelet to run.
          near:
            - The last part takes place on the node.
          explanation: The kubelet makes the node match the Pods assigned to it.
          probe: Once a machine has been chosen, what happens on it?
        zh:
          text: 节点上的 kubelet 让容器运行时拉取镜像并启动容器。
          also:
            - 那台机器上的代理发现 Pod 后把它拉起来。
            - kubelet 通过 CRI 调用 containerd。
          wrong:
            - 到了节点上，由 kube-proxy 拉镜像并启动容器。
            - 镜像由 API Server 拉下来，再传给 kubelet 运行。
          near:
            - 最后一部分是在节点上完成的。
          explanation: kubelet 负责让节点上的实际情况与分配给它的 Pod 一致。
          probe: 机器选定之后，在这台机器上会发生什么？
    misconceptions:
      - id: scheduler-starts
        point: scheduler
        en:
          text: The scheduler connects to the node and starts the containers.
          also:
            - The scheduler launches the Pod itself.
          challenge: What is the kubelet for, then?
          correction: The scheduler only writes a binding. The kubelet sees it and starts the containers.
        zh:
          text: 调度器会连到节点上启动容器。
          also:
            - Pod 是 scheduler 亲自拉起来的。
          challenge: 那 kubelet 是做什么的？
          correction: 调度器只写入绑定结果，kubelet 看到后才启动容器。
    traps:
      - id: watch-etcd
        weight: 2
        point: controllers
        en:
          text: Controllers and the scheduler watch etcd directly.
          also:
            - Each component has its own etcd connection and sees the change there.
          fact: Controllers and the scheduler watch the API server.
          why: The API server is the component that talks to etcd.
          check: Where do controllers get their change notifications?
          right: From the API server
          wrong: Straight from etcd
        zh:
          text: 控制器和调度器直接监听 etcd。
          also:
            - 每个组件都自己连着 etcd，从那里看到变化。
          fact: 控制器和调度器监听的是 API Server。
          why: 和 etcd 打交道的是 API Server。
          check: 控制器从哪里得到变更通知？
          right: API Server
          wrong: 直连 etcd
      - id: apply-waits
        weight: 2
        point: api
        en:
          text: kubectl apply returns only after the containers are running.
          also:
            - Once the command says created, I know that the Pods are up.
          fact: kubectl apply returns once the object has been stored.
          why: The rest is asynchronous; kubectl rollout status waits for it.
          check: What does a successful kubectl apply confirm?
          right: The object was stored
          wrong: The containers are running
        zh:
          text: kubectl apply 要等容器运行起来才返回。
          also:
            - 命令打出 created，就说明 Pod 已经起来了。
          fact: kubectl apply 在对象保存之后就返回。
          why: 后续都是异步的，可以用 kubectl rollout status 等待。
          check: kubectl apply 成功说明了什么？
          right: 对象已经保存
          wrong: 容器已经运行
      - id: scheduler-creates
        weight: 2
        point: scheduler
        en:
          text: The scheduler creates the Pod objects.
          also:
            - The scheduler reads the replica count and makes that many Pods.
          fact: The ReplicaSet controller creates the Pod objects.
          why: The scheduler only assigns existing Pods to nodes.
          check: Which component creates the Pod objects?
          right: The ReplicaSet controller
          wrong: The default scheduler
        zh:
          text: Pod 对象是调度器创建的。
          also:
            - 调度器读到副本数，就建出这么多个 Pod。
          fact: Pod 对象是 ReplicaSet 控制器创建的。
          why: 调度器只给已有的 Pod 分配节点。
          check: Pod 对象由哪个组件创建？
          right: ReplicaSet 控制器
          wrong: 默认调度器
      - id: admission-after
        weight: 2
        point: api
        en:
          text: Admission controllers run after the object is stored in etcd.
          also:
            - It's saved first, and then the admission webhooks get to check it.
          fact: Admission controllers run before the object is stored in etcd.
          why: So they can change or reject it before anything acts.
          check: When does admission run?
          right: Before the object is stored
          wrong: After the object is stored
        zh:
          text: 准入控制器在对象写入 etcd 之后运行。
          also:
            - 先存下来，然后才轮到 admission webhook 检查。
          fact: 准入控制器在对象写入 etcd 之前运行。
          why: 所以能在生效之前修改或拒绝它。
          check: 准入控制在什么时候执行？
          right: 对象保存之前
          wrong: 对象保存之后
      - id: proxy-assigns-ip
        weight: 2
        point: kubelet
        en:
          text: kube-proxy assigns each Pod its IP address.
          also:
            - Then kube-proxy wires up the Pod's interface and hands it an IP.
          fact: The CNI plugin assigns each Pod its IP address.
          why: kube-proxy deals with Service forwarding rules.
          check: What gives a new Pod its IP address?
          right: The CNI plugin
          wrong: The kube-proxy process
        zh:
          text: Pod 的 IP 是 kube-proxy 分配的。
          also:
            - 接着 kube-proxy 给 Pod 配好网卡，分一个 IP。
          fact: Pod 的 IP 是 CNI 插件分配的。
          why: kube-proxy 负责的是 Service 的转发规则。
          check: 新 Pod 的 IP 由谁分配？
          right: CNI 插件
          wrong: kube-proxy 进程
      - id: needs-docker
        weight: 1
        point: kubelet
        en:
          text: The kubelet requires Docker Engine to start containers.
          also:
            - Every node has to have the Docker daemon, since that's what the kubelet calls.
          fact: The kubelet starts containers through any CRI runtime, such as containerd.
          why: Built-in dockershim was removed in Kubernetes 1.24.
          check: What does the kubelet need for starting containers?
          right: Any CRI runtime
          wrong: Docker Engine specifically
        zh:
          text: kubelet 必须依赖 Docker Engine 才能启动容器。
          also:
            - 每个节点都得装 Docker 守护进程，kubelet 调的就是它。
          fact: kubelet 通过 containerd 等任意 CRI 运行时启动容器。
          why: 内置的 dockershim 在 Kubernetes 1.24 已被移除。
          check: kubelet 启动容器需要什么？
          right: 任意 CRI 运行时
          wrong: 必须是 Docker Engine
      - id: live-usage
        weight: 1
        point: scheduler
        en:
          text: The default scheduler ranks nodes by their live CPU usage.
          also:
            - It checks the metrics and goes for whichever machine is least busy right now.
          fact: The default scheduler judges node capacity by Pods' resource requests.
          why: It does not consult live usage metrics.
          check: Which resource figures does the default scheduler use?
          right: The declared requests
          wrong: Live usage metrics
        zh:
          text: 默认调度器按节点的实时 CPU 使用率打分。
          also:
            - 它会查监控指标，挑当前最闲的那台机器。
          fact: 默认调度器按 Pod 的 requests 判断节点容量。
          why: 它不会参考实时用量指标。
          check: 默认调度器用的是哪种资源数据？
          right: 声明的 requests
          wrong: 实时用量指标
    stretch:
      en:
        probe: The whole control plane is down for ten minutes. What keeps working, and what stops?
        text: Running Pods keep serving, but nothing can be scheduled, scaled or changed.
        also:
          - Existing workloads carry on, with no rescheduling or endpoint updates.
        explanation: Nodes keep their last known state, and requests do not pass through the control plane.
      zh:
        probe: 整个控制面宕机十分钟，哪些还能正常工作？哪些不行？
        text: 已运行的 Pod 继续服务，但无法调度、扩缩容或变更。
        also:
          - 存量业务不受影响，但不能重新调度，endpoints 也不更新。
        explanation: 节点会保持最后已知的状态，业务请求也不经过控制面。

  - slug: k8s-graceful-shutdown
    level: 4
    parent: k8s-apply-to-running
    tags: [kubernetes, style-big-tech, style-startup]
    en:
      text: Every rolling update causes a few seconds of 502s, just as the old Pods terminate. The new Pods' readiness probes are correct. What is happening, and how do you get rid of the errors?
      model_answer: >-
        It is usually a race. When a Pod is deleted, its shutdown and its removal from the endpoints proceed in
        parallel, so proxies keep sending requests for a moment after it has stopped listening. I would add a
        preStop sleep of several seconds, so routing catches up while the Pod still serves. The application must
        then handle SIGTERM by refusing new connections and finishing the requests in flight. And the
        termination grace period, 30 seconds by default, has to cover both the sleep and the draining, or
        SIGKILL cuts them short.
      hint: List what starts when a Pod is deleted, and ask whether those things wait for each other.
      clarification: Requests are short HTTP calls that arrive through an ingress.
    zh:
      text: 每次滚动更新，旧 Pod 终止的那几秒都会出现 502，而新 Pod 的就绪探针没有问题。这是怎么回事？怎么消除这些错误？
      model_answer: >-
        这通常是竞态。删除 Pod 时，停止容器和摘除端点是并行进行的，进程已经不监听了，代理还会继续转发一小会儿。我会加一个 preStop，先睡几秒，让路由更新完，这期间 Pod 照常服务。应用收到 SIGTERM 后要停止接收新连接，把在途请求处理完再退出。终止宽限期默认 30 秒，必须覆盖等待和排空的总时间，否则会被 SIGKILL 强杀。
      hint: 列出删除 Pod 时会启动哪些流程，想想它们会不会互相等待。
      clarification: 请求都是经过 ingress 的短 HTTP 调用。
    key_points:
      - id: race
        weight: 3
        en:
          text: Endpoint removal and Pod shutdown run in parallel, so traffic still reaches a stopping Pod.
          also:
            - The app exits before the load balancer knows it is gone.
            - Endpoint updates reach the ingress and kube-proxy asynchronously.
          wrong:
            - Endpoint removal starts only after the process exits, so full traffic continues until then.
            - The 502s come from callers caching a ClusterIP that changes with every rollout.
          near:
            - There is a timing issue around termination.
          explanation: The kubelet does not wait for routing to be updated.
          probe: Why would a request be sent to a Pod that is already shutting down?
        zh:
          text: 摘除端点和停止 Pod 是并行的，流量仍会到达正在停止的 Pod。
          also:
            - 应用已经退出了，负载均衡还不知道。
            - endpoints 的变更是异步传到 ingress 和 kube-proxy 的。
          wrong:
            - 端点要等进程退出后才开始摘，所以之前流量一点不少。
            - 502 是因为每次发布 ClusterIP 都会变，调用方缓存了旧的。
          near:
            - 终止的过程中有个时序问题。
          explanation: kubelet 不会等待路由更新完成。
          probe: 为什么请求还会被发给一个已经在关闭的 Pod？
      - id: prestop
        weight: 2
        en:
          text: A short preStop delay keeps the Pod serving until routing has been updated.
          also:
            - Wait a few seconds before shutting down.
            - Add a sleep in the preStop hook.
          wrong:
            - The preStop sleep freezes the application, so that no more requests are served.
            - A preStop sleep works by postponing the start of endpoint removal.
          near:
            - Kubernetes has lifecycle hooks that can be useful.
          explanation: SIGTERM is sent only after the hook finishes.
          probe: How would you give the proxies time to catch up?
        zh:
          text: 用 preStop 短暂等待，让 Pod 在路由更新完之前继续服务。
          also:
            - 先等几秒再关。
            - 在 preStop 钩子里 sleep 一下。
          wrong:
            - preStop 的 sleep 会把应用冻住，让它不再处理请求。
            - preStop 的 sleep 是靠推迟摘除端点来起作用的。
          near:
            - Kubernetes 有一些生命周期钩子可以用。
          explanation: 钩子执行完才会发送 SIGTERM。
          probe: 你怎么给各个代理留出更新的时间？
      - id: drain
        weight: 3
        en:
          text: On SIGTERM the application should stop accepting connections and finish requests in flight.
          also:
            - Let current requests complete before exiting.
            - Implement graceful shutdown with connection draining.
          wrong:
            - The app can exit at once on SIGTERM, since Kubernetes replays unfinished requests elsewhere.
            - The application should catch SIGKILL and finish its requests in that handler.
          near:
            - The application has its own part to play in shutdown.
          explanation: Exiting at once resets the connections in use.
          probe: A request is half processed when the stop signal arrives. What should the application do?
        zh:
          text: 应用收到 SIGTERM 后应停止接收新连接，并处理完在途请求。
          also:
            - 把手头的请求做完再退出。
            - 实现优雅停机，排空连接。
          wrong:
            - 应用收到 SIGTERM 直接退出就行，没处理完的请求 Kubernetes 会重放。
            - 应用应该捕获 SIGKILL，在回调里把请求处理完。
          near:
            - 停机时应用自己也有事要做。
          explanation: 立即退出会重置正在使用的连接。
          probe: 停止信号到达时，一个请求正处理到一半，应用该怎么做？
      - id: grace
        weight: 1
        en:
          text: The grace period must cover the delay and the draining, or the process gets SIGKILL.
          also:
            - Allow enough time before it is force-killed.
            - Raise terminationGracePeriodSeconds above preStop plus drain time.
          wrong:
            - Kubernetes keeps extending the grace period for as long as requests are in flight.
            - When the grace period ends, Kubernetes just sends another SIGTERM and goes on waiting.
          near:
            - There is a grace period setting to look at.
          explanation: The countdown includes the preStop hook.
          probe: Shutting down cleanly takes 45 seconds in all. What must you check?
        zh:
          text: 宽限期必须覆盖等待和排空的时间，否则进程会被 SIGKILL。
          also:
            - 留够时间，别让它被强杀。
            - terminationGracePeriodSeconds 要大于 preStop 加排空的耗时。
          wrong:
            - 只要还有在途请求，Kubernetes 就会一直延长宽限期。
            - 宽限期到了，Kubernetes 只是再发一次 SIGTERM，然后接着等。
          near:
            - 还有个宽限期的配置要看一下。
          explanation: 倒计时把 preStop 也算在内。
          probe: 完整地关闭一共需要 45 秒，你必须检查什么？
    misconceptions:
      - id: ordered
        point: race
        en:
          text: Kubernetes waits until all traffic has stopped before it sends SIGTERM.
          also:
            - The Pod is always removed from every load balancer first.
          challenge: How would the kubelet know that every proxy has been updated?
          correction: Removing a Pod from routing and sending it SIGTERM happen independently. The kubelet does not know whether every proxy has been updated.
        zh:
          text: Kubernetes 会等流量完全停止后才发送 SIGTERM。
          also:
            - Pod 一定是先从所有负载均衡上摘掉，再被停止。
          challenge: kubelet 怎么知道每个代理都已经更新了？
          correction: 摘除 Pod 的流量和发送 SIGTERM 是相互独立的，kubelet 并不知道各个代理是否已经更新。
    traps:
      - id: grace-after-prestop
        weight: 2
        point: grace
        en:
          text: The grace period starts counting after the preStop hook finishes.
          also:
            - The sleep is free; I still get the full thirty seconds once it's over.
          fact: The grace period includes the time spent in the preStop hook.
          why: A longer sleep leaves less time for draining.
          check: When does the grace period start counting?
          right: Before preStop runs
          wrong: After preStop finishes
        zh:
          text: 宽限期在 preStop 结束之后才开始计时。
          also:
            - sleep 不算时间，睡完还有完整的三十秒。
          fact: 宽限期包含 preStop 花掉的时间。
          why: sleep 越长，留给排空的时间越短。
          check: 宽限期从什么时候开始计时？
          right: preStop 执行之前
          wrong: preStop 结束之后
      - id: sigterm-before-prestop
        weight: 2
        point: prestop
        en:
          text: SIGTERM is sent before the preStop hook runs.
          also:
            - The app gets the term signal, and then the hook does its sleep.
          fact: SIGTERM is sent after the preStop hook finishes.
          why: That is why the application keeps serving during the sleep.
          check: Which comes first when a container is stopped?
          right: The preStop hook
          wrong: The SIGTERM signal
        zh:
          text: SIGTERM 在 preStop 执行之前发出。
          also:
            - 应用先收到终止信号，然后钩子才开始 sleep。
          fact: SIGTERM 在 preStop 结束之后发出。
          why: 所以 sleep 期间应用还在正常服务。
          check: 停止容器时哪个在先？
          right: preStop 钩子
          wrong: SIGTERM 信号
      - id: default-grace
        weight: 1
        point: grace
        en:
          text: The default termination grace period in Kubernetes is ten seconds.
          also:
            - If you don't set it, the Pod has ten seconds before the hard kill.
          fact: The default termination grace period in Kubernetes is thirty seconds.
          why: Longer draining needs a higher terminationGracePeriodSeconds.
          check: How long is a Pod's default grace period?
          right: Thirty seconds
          wrong: Ten seconds
        zh:
          text: Kubernetes 默认的终止宽限期是十秒。
          also:
            - 不配的话，Pod 十秒之后就被强杀。
          fact: Kubernetes 默认的终止宽限期是三十秒。
          why: 排空更久就要调大 terminationGracePeriodSeconds。
          check: Pod 默认的宽限期是多久？
          right: 三十秒
          wrong: 十秒
      - id: signal-all
        weight: 2
        point: drain
        en:
          text: Kubernetes sends SIGTERM to every process in the container.
          also:
            - A wrapper script doesn't matter, since its children each get the signal too.
          fact: Kubernetes sends SIGTERM to the container's main process.
          why: A wrapper script must exec the application or forward the signal.
          check: Which processes are sent SIGTERM at shutdown?
          right: The container's main process
          wrong: Every process in the container
        zh:
          text: Kubernetes 会给容器里的每个进程发 SIGTERM。
          also:
            - 外面包一层脚本没关系，子进程也都会收到信号。
          fact: Kubernetes 只给容器的主进程发 SIGTERM。
          why: 启动脚本必须 exec 应用，或者转发信号。
          check: 停机时哪些进程会收到 SIGTERM？
          right: 容器的主进程
          wrong: 容器里的所有进程
      - id: longer-grace-fixes
        weight: 3
        point: race
        en:
          text: A longer grace period delays SIGTERM until routing has updated.
          also:
            - Just raise terminationGracePeriodSeconds, and the app is told to stop later.
          fact: A longer grace period delays only the final SIGKILL.
          why: An application that exits on SIGTERM still loses the race.
          check: Which signal does a longer grace period postpone?
          right: SIGKILL
          wrong: SIGTERM
        zh:
          text: 调大宽限期能把 SIGTERM 推迟到路由更新之后。
          also:
            - 把 terminationGracePeriodSeconds 调大，应用就会晚点收到停止通知。
          fact: 调大宽限期推迟的只是最后的 SIGKILL。
          why: 收到 SIGTERM 就退出的应用照样会丢请求。
          check: 调大宽限期推迟的是哪个信号？
          right: SIGKILL
          wrong: SIGTERM
      - id: removal-closes-connections
        weight: 2
        point: drain
        en:
          text: Removing a Pod from the endpoints closes its existing TCP connections.
          also:
            - Once it's out of the Service, kube-proxy cuts the keep-alive connections as well.
          fact: Removing a Pod from the endpoints leaves its existing TCP connections open.
          why: The application must close keep-alive connections as it drains.
          check: What does kube-proxy do to open TCP connections when a Pod starts terminating?
          right: Leaves them on that Pod
          wrong: Closes them straight away
        zh:
          text: 把 Pod 从端点摘除会关闭它已有的 TCP 连接。
          also:
            - 从 Service 摘掉以后，kube-proxy 会把长连接也一起断开。
          fact: 把 Pod 从端点摘除后，已有的 TCP 连接仍然保持。
          why: 应用排空时要自己关闭长连接。
          check: Pod 开始终止时，kube-proxy 怎么处理已有的 TCP 连接？
          right: 留在原来的 Pod 上
          wrong: 立即全部关闭
      - id: pdb-fixes
        weight: 1
        en:
          text: A PodDisruptionBudget limits a Deployment's rolling update.
          also:
            - I'd add a PDB, so the rollout can't take old Pods down so quickly.
          fact: A PodDisruptionBudget limits evictions, such as those from a node drain.
          why: Rollouts follow maxUnavailable and maxSurge in the Deployment.
          check: What controls how many Pods a rollout takes down?
          right: The Deployment's update strategy
          wrong: The Pod disruption budget
        zh:
          text: PodDisruptionBudget 会限制 Deployment 的滚动更新。
          also:
            - 加一个 PDB，发布时旧 Pod 就不会下得那么快。
          fact: PodDisruptionBudget 限制的是节点排空等引起的驱逐。
          why: 滚动更新遵循 Deployment 的 maxUnavailable 和 maxSurge。
          check: 滚动更新一次下线多少 Pod 由什么控制？
          right: Deployment 的更新策略
          wrong: PodDisruptionBudget
    stretch:
      en:
        probe: The application has a shutdown handler, but it never runs and Pods take the full 30 seconds to go. What would you suspect?
        text: A shell is PID 1 and does not forward the signal, so use `exec` or an init process.
        also:
          - Use the exec form of ENTRYPOINT, or tini, so the app gets SIGTERM.
        explanation: The stop signal goes only to the container's main process.
      zh:
        probe: 应用写了停机处理逻辑，却从没执行过，Pod 每次都要等满 30 秒才消失。你会怀疑什么？
        text: 1 号进程是 shell，没有转发信号，应该用 `exec` 或 init 进程。
        also:
          - ENTRYPOINT 改成 exec 形式，或者用 tini，让应用收到 SIGTERM。
        explanation: 停止信号只会发给容器的主进程。

  - slug: k8s-service-networking
    level: 4
    parent: k8s-apply-to-running
    tags: [kubernetes, networking, style-china-internet]
    en:
      text: A Pod calls `http://orders`, a ClusterIP Service whose Pods are on other nodes. How does the request get there?
      model_answer: >-
        First the cluster's DNS, normally CoreDNS, resolves the name to the Service's ClusterIP. That address is
        virtual: kube-proxy has programmed rules on every node, and the caller's kernel uses them to rewrite the
        destination to one ready Pod's IP. Connection tracking remembers that choice, so all packets of the
        connection go to the same Pod and replies are translated back. The network set up by the CNI plugin then
        carries the packet to the other node, either through an overlay such as VXLAN or by plain routing.
      hint: Track the destination address at each step.
      clarification: Assume kube-proxy in iptables mode and no service mesh.
    zh:
      text: 一个 Pod 访问 `http://orders`，这是一个 ClusterIP 类型的 Service，后端 Pod 在其他节点上。请求是怎么到达的？
      model_answer: >-
        首先由集群 DNS，一般是 CoreDNS，把名字解析成 Service 的 ClusterIP。这是个虚拟地址，kube-proxy 在每个节点上写好了规则，调用方所在节点的内核据此把目的地址改写成某个就绪 Pod 的 IP。连接跟踪会记住这次选择，同一条连接的包都发往同一个 Pod，回包也会被还原。之后由 CNI 插件搭建的网络把包送到对端节点，可能走 VXLAN 隧道，也可能直接路由。
      hint: 跟踪每一步的目的地址。
      clarification: 假设 kube-proxy 是 iptables 模式，没有服务网格。
    key_points:
      - id: dns
        weight: 2
        en:
          text: Cluster DNS resolves the Service name to its virtual ClusterIP.
          also:
            - The name is looked up and gives the Service's address.
            - CoreDNS answers for orders in the namespace's svc domain.
          wrong:
            - For a ClusterIP Service, CoreDNS returns one of the Pod IPs in rotation.
            - The name resolves to the IP of the node where the Service lives.
          near:
            - The name has to be looked up first.
          explanation: Search domains expand the short name within the caller's namespace.
          probe: How does the bare word `orders` become an address, and whose address is it?
        zh:
          text: 集群 DNS 把 Service 名解析成虚拟的 ClusterIP。
          also:
            - 先查域名，得到 Service 的地址。
            - CoreDNS 解析 svc 域名，返回 VIP。
          wrong:
            - 对 ClusterIP Service，CoreDNS 会轮流返回某个 Pod 的 IP。
            - 这个名字会解析成 Service 所在节点的 IP。
          near:
            - 首先得查一下这个名字。
          explanation: 搜索域会在调用方的命名空间里补全短名字。
          probe: "`orders` 这个词是怎么变成地址的？是谁的地址？"
      - id: dnat
        weight: 3
        en:
          text: Kernel rules written by kube-proxy rewrite the ClusterIP to a ready Pod's IP.
          also:
            - The caller's node swaps the virtual address for a real Pod's.
            - iptables does DNAT to one of the endpoints.
          wrong:
            - The iptables rules rewrite the source address and leave the ClusterIP as the destination.
            - The packet goes to the API server, which picks a ready Pod and forwards it.
          near:
            - kube-proxy has a role in making Services work.
          explanation: No process listens on the ClusterIP.
          probe: No machine owns the Service's address. What happens to a packet sent to it?
        zh:
          text: kube-proxy 写入的内核规则把 ClusterIP 改写成某个就绪 Pod 的 IP。
          also:
            - 调用方的节点把虚拟地址换成真实 Pod 的地址。
            - iptables 做 DNAT，转到某个 endpoint。
          wrong:
            - iptables 规则改写的是源地址，目的地址一直是 ClusterIP。
            - 包先发到 API Server，由它挑一个就绪的 Pod 转发。
          near:
            - Service 能工作，kube-proxy 是出了力的。
          explanation: 并没有进程监听在 ClusterIP 上。
          probe: 没有任何机器拥有 Service 的地址，发往它的包会怎样？
      - id: conntrack
        weight: 1
        en:
          text: Connection tracking keeps a connection on the same Pod and translates the replies.
          also:
            - The backend is chosen once per connection.
            - Conntrack remembers the NAT mapping.
          wrong:
            - Each packet of a connection is balanced separately and may reach a different Pod.
            - Replies need no translation after DNAT, as the caller's socket accepts any source address.
          near:
            - The replies have to find their way back as well.
          explanation: The NAT rules are evaluated only for a connection's first packet.
          probe: Why does the second packet not end up at a different backend?
        zh:
          text: 连接跟踪让同一条连接始终发往同一个 Pod，并还原回包地址。
          also:
            - 每条连接只选一次后端。
            - conntrack 记录了 NAT 映射。
          wrong:
            - 同一条连接的每个包都单独做均衡，可能到不同的 Pod。
            - DNAT 之后回包不用还原地址，调用方的 socket 什么源地址都收。
          near:
            - 回包也得能回得来。
          explanation: NAT 规则只对连接的第一个包求值。
          probe: 为什么第二个包不会被发到另一个后端？
      - id: cni
        weight: 2
        en:
          text: The CNI plugin's network carries Pod traffic between nodes, by overlay or routing.
          also:
            - The network plugin gets the packet to the other machine.
            - Flannel or Calico forwards it over VXLAN or BGP routes.
          wrong:
            - Traffic between nodes is relayed by the kubelets over their own tunnel.
            - Pod traffic between nodes has to go through the Ingress controller.
          near:
            - The packet still has to cross to the other node.
          explanation: Kubernetes requires Pod-to-Pod reachability but leaves the method to the plugin.
          probe: The destination is now a Pod on another machine. How does the packet cross over?
        zh:
          text: CNI 插件的网络通过隧道或路由在节点之间传送 Pod 流量。
          also:
            - 由网络插件把包送到另一台机器。
            - Flannel 或 Calico 走 VXLAN 或 BGP 路由。
          wrong:
            - 跨节点的流量由两边的 kubelet 通过自己的隧道中转。
            - Pod 的跨节点流量都要经过 Ingress 控制器。
          near:
            - 包还得跨到另一个节点上去。
          explanation: Kubernetes 只要求 Pod 互通，具体方式由插件决定。
          probe: 目的地已经是另一台机器上的 Pod 了，包是怎么过去的？
    misconceptions:
      - id: userspace
        point: dnat
        en:
          text: Every request passes through the kube-proxy process, which forwards it.
          also:
            - kube-proxy is a reverse proxy like nginx in the data path.
          challenge: If kube-proxy is stopped, why do existing Services keep working?
          correction: It only programs the rules. The kernel forwards the packets.
        zh:
          text: 每个请求都要经过 kube-proxy 进程转发。
          also:
            - kube-proxy 就是像 nginx 那样的反向代理。
          challenge: 把 kube-proxy 停掉，已有的 Service 为什么还能访问？
          correction: 它只负责写规则，转发是内核做的。
    traps:
      - id: per-request
        weight: 2
        point: conntrack
        en:
          text: A ClusterIP Service balances each HTTP request separately.
          also:
            - Even over one keep-alive or gRPC connection, calls get spread across the Pods.
          fact: A ClusterIP Service balances each connection, whatever requests it carries.
          why: Long-lived connections can therefore load Pods unevenly.
          check: Where do requests on one keep-alive connection go?
          right: To the same Pod
          wrong: To different Pods
        zh:
          text: ClusterIP Service 对每个 HTTP 请求单独做负载均衡。
          also:
            - 就算是一条长连接或者 gRPC，请求也会分到各个 Pod。
          fact: ClusterIP Service 是按连接做负载均衡的。
          why: 所以长连接可能造成 Pod 负载不均。
          check: 同一条长连接上的请求会发到哪里？
          right: 同一个 Pod
          wrong: 不同的 Pod
      - id: dnat-at-destination
        weight: 2
        point: dnat
        en:
          text: The ClusterIP is translated on the destination node.
          also:
            - The packet crosses the network addressed to the virtual IP, and the far side rewrites it.
          fact: The ClusterIP is translated on the caller's node.
          why: The packet needs a Pod's address to be routed onwards.
          check: On which node is the ClusterIP rewritten?
          right: The caller's node
          wrong: The backend's node
        zh:
          text: ClusterIP 是在目标节点上被转换的。
          also:
            - 包带着虚拟 IP 穿过网络，到了对端才改写。
          fact: ClusterIP 是在调用方所在节点上被转换的。
          why: 换成 Pod 的地址之后，包才能继续路由。
          check: ClusterIP 在哪个节点上被改写？
          right: 调用方的节点
          wrong: 后端的节点
      - id: iptables-round-robin
        weight: 1
        point: dnat
        en:
          text: kube-proxy's iptables mode picks backends in strict round-robin order.
          also:
            - The iptables rules just take the Pods in turn, one, two, three.
          fact: kube-proxy's iptables mode picks backends at random.
          why: Its rules use probabilities, so the spread is only statistically even.
          check: How does iptables mode choose a backend?
          right: By random choice
          wrong: In strict rotation
        zh:
          text: kube-proxy 的 iptables 模式严格按轮询选择后端。
          also:
            - iptables 规则就是一、二、三挨个轮着发。
          fact: kube-proxy 的 iptables 模式随机选择后端。
          why: 规则按概率匹配，只是统计上均匀。
          check: iptables 模式怎么选择后端？
          right: 随机选择
          wrong: 严格轮询
      - id: service-is-pod
        weight: 2
        point: dns
        en:
          text: A ClusterIP belongs to a dedicated load-balancer Pod.
          also:
            - Creating the Service starts a little proxy container that owns that address.
          fact: A ClusterIP is a virtual address implemented by rules on each node.
          why: There is no central proxy to fail or overload.
          check: What implements a ClusterIP?
          right: Kernel rules on each node
          wrong: A dedicated proxy Pod
        zh:
          text: ClusterIP 属于一个专门的负载均衡 Pod。
          also:
            - 创建 Service 时会起一个小代理容器，这个地址就是它的。
          fact: ClusterIP 是由各节点上的规则实现的虚拟地址。
          why: 没有会宕机或过载的中心代理。
          check: ClusterIP 是靠什么实现的？
          right: 各节点的内核规则
          wrong: 专门的代理 Pod
      - id: overlay-required
        weight: 1
        point: cni
        en:
          text: Pod traffic between nodes requires an overlay tunnel.
          also:
            - Whatever the CNI, it has to wrap the packet in something like VXLAN.
          fact: Pod traffic between nodes can use an overlay or plain routing.
          why: BGP or cloud routes can carry Pod addresses directly.
          check: When is cross-node Pod traffic encapsulated?
          right: Only in some network setups
          wrong: In every Kubernetes cluster
        zh:
          text: Pod 的跨节点流量必须走 overlay 隧道。
          also:
            - 不管哪种 CNI，都得用 VXLAN 之类的封装一层。
          fact: Pod 的跨节点流量可以走 overlay，也可以直接路由。
          why: BGP 或云上的路由可以直接承载 Pod 地址。
          check: 跨节点的 Pod 流量什么时候会被封装？
          right: 只在部分网络方案里
          wrong: 在所有集群里
      - id: short-name-any-namespace
        weight: 1
        point: dns
        en:
          text: A short Service name resolves across all namespaces.
          also:
            - Plain orders finds it, whichever namespace the Service is in.
          fact: A short Service name resolves within the caller's namespace.
          why: From elsewhere, add the namespace, as in orders.shop.
          check: Where is the bare name orders looked for?
          right: In the caller's namespace
          wrong: In every namespace
        zh:
          text: Service 的短名字可以跨所有命名空间解析。
          also:
            - 不管 Service 在哪个 namespace，只写 orders 都能找到。
          fact: Service 的短名字在调用方的命名空间内解析。
          why: 跨命名空间要加上它的名字，如 orders.shop。
          check: 只写 orders 时会到哪里找？
          right: 调用方的命名空间
          wrong: 所有的命名空间
      - id: proxy-health-checks
        weight: 2
        point: dnat
        en:
          text: kube-proxy probes the backend Pods to see which are healthy.
          also:
            - kube-proxy pings each Pod itself and drops the ones that don't answer.
          fact: kube-proxy learns which Pods are ready from EndpointSlices.
          why: The kubelet runs the readiness probes behind that information.
          check: How does kube-proxy know which Pods are ready?
          right: It watches EndpointSlices
          wrong: It probes them itself
        zh:
          text: kube-proxy 会探测后端 Pod 来判断哪些健康。
          also:
            - kube-proxy 自己挨个去探 Pod，不响应的就踢掉。
          fact: kube-proxy 从 EndpointSlice 得知哪些 Pod 就绪。
          why: 就绪探针是 kubelet 执行的。
          check: kube-proxy 怎么知道哪些 Pod 就绪？
          right: 监听 EndpointSlice
          wrong: 自己主动探测
    stretch:
      en:
        probe: When the same Pod looks up `api.example.com`, several DNS queries fail before one succeeds. Why, and how would you avoid them?
        text: With the default `ndots:5` the cluster's search domains are tried first, so lower ndots or end the name with a dot.
        also:
          - The resolver appends each search suffix before trying the name itself; use a fully qualified name.
        explanation: The search list that expands short Service names applies first to any name with fewer than five dots.
      zh:
        probe: 同一个 Pod 解析 `api.example.com` 时，要先失败好几次 DNS 查询才成功。为什么？怎么避免？
        text: 默认的 `ndots:5` 会让它先尝试集群的搜索域，可以调小 ndots，或者在域名末尾加一个点。
        also:
          - 解析器先逐个拼上 search 后缀去查，最后才查原域名，写成 FQDN 就能避免。
        explanation: 只要域名里的点少于五个，就会先套用那份用来补全 Service 短名字的搜索列表。

  - slug: k8s-multi-tenancy
    level: 5
    tags: [kubernetes, platform, style-big-tech, style-enterprise]
    en:
      text: Forty teams are to share a Kubernetes cluster, and one of them runs code supplied by customers. How would you keep tenants from harming each other, and where would you stop sharing?
      model_answer: >-
        A namespace alone isolates very little, so I would layer controls. Each team gets least-privilege RBAC
        in its own namespace, with admission policy rejecting privileged Pods and host mounts. Resource quotas
        and default limits stop one team from using up the cluster. Network policies deny traffic by default,
        since otherwise every Pod can reach every other. That is enough for colleagues, but they still share
        kernels and a control plane. The customers' code therefore gets a sandboxed runtime such as gVisor or
        Kata on dedicated nodes, or preferably a cluster of its own.
      hint: Go through everything two tenants still have in common.
      clarification: Consider both accidents and hostile workloads. Running more clusters is possible, but costs money and effort.
    zh:
      text: 四十个团队要共用一个 Kubernetes 集群，其中一个团队要运行客户提交的代码。你怎么防止租户互相影响？到什么程度就不该再共用了？
      model_answer: >-
        光有命名空间隔离不了多少东西，需要分层控制。每个团队只在自己的命名空间里有最小的 RBAC 权限，再用准入策略拒绝特权 Pod 和宿主机挂载。用资源配额和默认 limits 防止某个团队占满集群。网络策略默认拒绝，否则所有 Pod 都是互通的。对内部团队这就够了，但大家仍共用内核和控制面。所以客户的代码要放到专用节点上，用 gVisor 或 Kata 这样的沙箱运行，最好是独立的集群。
      hint: 把两个租户之间仍然共用的东西逐个过一遍。
      clarification: 既要考虑误操作，也要考虑恶意负载。可以多建集群，但有成本。
    key_points:
      - id: access
        weight: 2
        en:
          text: Confine each team with namespace-scoped RBAC and admission rules against privileged Pods.
          also:
            - Teams may touch only their own namespace and cannot run privileged containers.
            - Use least-privilege roles plus Pod Security Admission.
          wrong:
            - Bind each team to cluster-admin with a ClusterRoleBinding, which confines them to their namespace.
            - RBAC inspects the Pod spec, so a Role alone can forbid privileged containers.
          near:
            - Permissions need some thought with forty teams.
          explanation: Without admission rules, the right to create Pods can give control of a node.
          probe: What stops a team from reading another's secrets or mounting the node's disk?
        zh:
          text: 用命名空间级的 RBAC 和禁止特权 Pod 的准入规则约束每个团队。
          also:
            - 各团队只能动自己的命名空间，不许跑特权容器。
            - 最小权限的 Role 加上 Pod Security Admission。
          wrong:
            - 用 ClusterRoleBinding 给每个团队绑 cluster-admin，他们就被限制在自己的命名空间里。
            - RBAC 会检查 Pod 的内容，光靠 Role 就能禁止特权容器。
          near:
            - 四十个团队，权限得好好想想。
          explanation: 没有准入规则，能创建 Pod 就可能控制节点。
          probe: 靠什么阻止一个团队读别人的密钥，或者挂载节点的磁盘？
      - id: quotas
        weight: 2
        en:
          text: Resource quotas and limits stop one tenant from exhausting shared capacity.
          also:
            - Cap how much CPU and memory each team can take.
            - Use ResourceQuota and LimitRange against noisy neighbours.
          wrong:
            - Each namespace automatically gets an equal share of the cluster, so quotas add nothing.
            - Per-container limits alone cap a team's total, however many Pods it starts.
          near:
            - Noisy neighbours are a concern in a shared cluster.
          explanation: Without caps, one mistake can leave everyone's Pods pending.
          probe: Someone scales to ten thousand replicas by mistake. What protects the rest?
        zh:
          text: 用资源配额和限制防止一个租户耗尽共享容量。
          also:
            - 给每个团队能用的 CPU 和内存设上限。
            - 用 ResourceQuota 和 LimitRange 防止 noisy neighbor。
          wrong:
            - 每个命名空间自动平分集群资源，配额是多余的。
            - 只给单个容器设 limit 就能限住团队的总量，起多少 Pod 都一样。
          near:
            - 共用集群会有互相抢资源的问题。
          explanation: 没有上限，一次失误就能让所有人的 Pod 调度不上。
          probe: 有人误把副本数调成了一万，靠什么保护其他人？
      - id: network
        weight: 2
        en:
          text: Default-deny network policies restrict traffic between tenants.
          also:
            - Block Pod-to-Pod calls unless they are explicitly allowed.
            - Apply a deny-all NetworkPolicy with allow lists.
          wrong:
            - RBAC rules are what block network connections between tenants' Pods.
            - I would write a deny rule for each tenant, since standard NetworkPolicies list what to block.
          near:
            - The network side needs attention too.
          explanation: The Pod network is open by default, and the network plugin must support enforcement.
          probe: Can one team's Pod connect to another team's database, and what would you do about it?
        zh:
          text: 用默认拒绝的网络策略限制租户之间的流量。
          also:
            - 没有明确放行的 Pod 之间一律不通。
            - 配 deny-all 的 NetworkPolicy，再加白名单。
          wrong:
            - 租户的 Pod 之间能不能连通，是靠 RBAC 规则拦的。
            - 标准 NetworkPolicy 是黑名单，我给每个租户写一条 deny 规则。
          near:
            - 网络这一块也要关注。
          explanation: Pod 网络默认互通，而且策略需要网络插件支持才生效。
          probe: 一个团队的 Pod 能连上另一个团队的数据库吗？你会怎么处理？
      - id: hard
        weight: 3
        en:
          text: Untrusted code needs a sandboxed runtime or a separate cluster, because containers share a kernel.
          also:
            - Keep the customers' code on its own machines or its own cluster.
            - Hard multi-tenancy needs gVisor, Kata or microVMs on dedicated nodes.
          wrong:
            - Running as non-root makes an ordinary container as isolated as a VM.
            - Customer code is safe in normal containers, because a kernel exploit stays inside its own container.
          near:
            - The customers' code is a special case.
          explanation: Policies do not contain a kernel exploit.
          probe: Suppose one workload breaks out of its container. How does your design limit the damage?
        zh:
          text: 容器共用内核，所以不可信代码需要沙箱运行时或独立集群。
          also:
            - 客户的代码放到单独的机器或单独的集群。
            - 硬多租户要用 gVisor、Kata 或 microVM，加专用节点。
          wrong:
            - 只要不用 root 运行，普通容器的隔离就和虚拟机一样强。
            - 客户代码放普通容器里就安全，内核漏洞也只影响它自己的容器。
          near:
            - 客户的代码是个特殊情况。
          explanation: 各种策略都挡不住内核漏洞。
          probe: 假设某个负载逃出了容器，你的设计怎么限制损失？
    misconceptions:
      - id: namespace-enough
        point: network
        en:
          text: Namespaces fully isolate tenants, including their network traffic.
          also:
            - Pods in different namespaces cannot reach each other by default.
          challenge: What happens when a Pod calls `db.other-team.svc` on a fresh cluster?
          correction: A namespace scopes names and policies but does not block traffic. By default a Pod can connect to Services in other namespaces.
        zh:
          text: 命名空间能完全隔离租户，包括网络流量。
          also:
            - 不同 namespace 的 Pod 默认互相访问不了。
          challenge: 在一个新集群里，Pod 访问 `db.other-team.svc` 会怎样？
          correction: 命名空间只划分名字和策略的范围，不阻断流量。默认情况下，Pod 能访问其他命名空间里的 Service。
    traps:
      - id: policy-any-cni
        weight: 2
        point: network
        en:
          text: NetworkPolicies are enforced whichever network plugin is installed.
          also:
            - Kubernetes itself blocks the traffic once I apply the policy, so the CNI doesn't matter.
          fact: NetworkPolicies are enforced only by a network plugin that supports them.
          why: Otherwise the object is accepted and has no effect.
          check: What enforces a NetworkPolicy?
          right: The network plugin
          wrong: The control plane
        zh:
          text: 不管装哪种网络插件，NetworkPolicy 都会生效。
          also:
            - 策略一 apply，Kubernetes 自己就会拦流量，跟 CNI 没关系。
          fact: NetworkPolicy 要由支持它的网络插件来执行。
          why: 否则对象能创建成功，却没有效果。
          check: NetworkPolicy 由谁执行？
          right: 网络插件
          wrong: 集群控制面
      - id: secrets-encrypted
        weight: 2
        point: access
        en:
          text: Upstream Kubernetes encrypts Secrets in etcd by default.
          also:
            - Secrets are encrypted out of the box, so an etcd dump gives nothing away.
          fact: Upstream Kubernetes stores Secrets unencrypted unless encryption at rest is configured.
          why: The base64 in a manifest is only an encoding.
          check: How does upstream Kubernetes store Secrets by default?
          right: Without any encryption
          wrong: Encrypted at rest
        zh:
          text: 原生 Kubernetes 默认会加密 etcd 里的 Secret。
          also:
            - Secret 天生就是加密的，etcd 被导出也泄露不了。
          fact: 原生 Kubernetes 不配置静态加密时，Secret 是明文存储的。
          why: 清单里的 base64 只是编码。
          check: 原生 Kubernetes 默认怎么存储 Secret？
          right: 不加密存储
          wrong: 加密后存储
      - id: psp-current
        weight: 1
        point: access
        en:
          text: PodSecurityPolicy is the way to block privileged Pods in current Kubernetes.
          also:
            - On 1.30 I'd just write a PSP to ban host mounts.
          fact: Pod Security Admission is the built-in way to block privileged Pods.
          why: PodSecurityPolicy was removed in Kubernetes 1.25.
          check: Which built-in feature blocks privileged Pods since Kubernetes 1.25?
          right: Pod Security Admission
          wrong: Pod Security Policy
        zh:
          text: 现在的 Kubernetes 用 PodSecurityPolicy 禁止特权 Pod。
          also:
            - 在 1.30 上写个 PSP，把 hostPath 禁掉就行。
          fact: 现在内置的禁止特权 Pod 的方式是 Pod Security Admission。
          why: PodSecurityPolicy 在 Kubernetes 1.25 已被移除。
          check: Kubernetes 1.25 起，哪个内置功能可以禁止特权 Pod？
          right: Pod Security Admission
          wrong: Pod Security Policy
      - id: gvisor-is-vm
        weight: 1
        point: hard
        en:
          text: gVisor boots a full Linux guest kernel for each Pod.
          also:
            - gVisor is the one that puts every Pod in a VM running real Linux.
          fact: gVisor handles a Pod's system calls in its own user-space kernel.
          why: Kata is the one that boots a Linux guest in a VM.
          check: What handles an application's system calls under gVisor?
          right: A user-space kernel
          wrong: A guest Linux kernel
        zh:
          text: gVisor 为每个 Pod 启动一个完整的 Linux 内核。
          also:
            - gVisor 就是把每个 Pod 放进一台跑真正 Linux 的虚拟机。
          fact: gVisor 用自己的用户态内核处理 Pod 的系统调用。
          why: 在虚拟机里启动 Linux 的是 Kata。
          check: gVisor 里应用的系统调用由谁处理？
          right: 自己的用户态内核
          wrong: 虚拟机的 Linux 内核
      - id: toleration-pins
        weight: 2
        point: hard
        en:
          text: A toleration forces a Pod onto the tainted nodes.
          also:
            - Taint the sandbox nodes, add the toleration, and customer Pods can't land anywhere else.
          fact: A toleration only permits a Pod on the tainted nodes.
          why: Keeping it there also takes a node selector or required affinity.
          check: Where can a Pod with only a toleration be scheduled?
          right: On tainted or ordinary nodes
          wrong: Only on the tainted nodes
        zh:
          text: 容忍会强制 Pod 调度到带污点的节点上。
          also:
            - 给沙箱节点打污点，再加上容忍，客户的 Pod 就去不了别处了。
          fact: 容忍只是允许 Pod 调度到带污点的节点上。
          why: 要固定在那里，还需要节点选择器或强制亲和。
          check: 只配了容忍的 Pod 可以调度到哪里？
          right: 污点节点或普通节点
          wrong: 只能是污点节点
      - id: limitrange-total
        weight: 2
        point: quotas
        en:
          text: A LimitRange caps a namespace's total resource use.
          also:
            - I'd give each team a LimitRange of a hundred cores for everything they run.
          fact: A ResourceQuota caps a namespace's total requests and limits.
          why: A LimitRange sets defaults and bounds for individual Pods and containers.
          check: Which object caps a namespace's total CPU requests?
          right: ResourceQuota
          wrong: LimitRange
        zh:
          text: LimitRange 限制的是命名空间的资源总量。
          also:
            - 每个团队配一个 LimitRange，所有负载加起来最多一百核。
          fact: 限制命名空间资源总量的是 ResourceQuota。
          why: LimitRange 设的是单个 Pod 或容器的默认值和范围。
          check: 哪个对象限制命名空间的 CPU requests 总量？
          right: ResourceQuota
          wrong: LimitRange
      - id: crd-namespaced
        weight: 1
        en:
          text: Each namespace can hold its own separate definition of the same CRD.
          also:
            - Each team can install its own copy of the same CRD without affecting anyone.
          fact: CustomResourceDefinitions are shared by the whole cluster.
          why: Teams needing conflicting definitions may need separate control planes.
          check: What is the scope of a CustomResourceDefinition object itself?
          right: The whole cluster
          wrong: A single namespace
        zh:
          text: 同一个 CRD，每个命名空间可以各有一份独立的定义。
          also:
            - 同一个 CRD，各团队可以各装一份，互不影响。
          fact: CRD 是整个集群共用的。
          why: 团队需要的定义互相冲突时，可能得分开控制面。
          check: CRD 对象本身的作用范围是什么？
          right: 整个集群
          wrong: 单个命名空间
    stretch:
      en:
        probe: One team's faulty controller floods the API server with list requests. How do you protect everyone else?
        text: Use API Priority and Fairness to give that client a bounded share of the server's concurrency.
        also:
          - Put it in its own flow schema and priority level so it is queued or rejected.
        explanation: Resource quotas do not limit API request rates.
      zh:
        probe: 某个团队有缺陷的控制器用大量 list 请求压垮了 API Server，怎么保护其他人？
        text: 用 API 优先级与公平性机制，限制该客户端能占用的并发份额。
        also:
          - 用 APF 给它单独的 FlowSchema 和优先级，超了就排队或拒绝。
        explanation: 资源配额并不限制 API 请求的速率。
