topic: linux
questions:
  - slug: linux-file-permissions
    level: 1
    tags: [linux, style-enterprise, style-startup]
    en:
      text: '`ls -l` shows `-rw-r----- root deploy` for a script, and running it as a member of the `deploy` group gives "Permission denied". How do you read that line, and what is the right fix?'
      model_answer: >-
        After the file type, the letters form three sets, for the owner, the group and everyone else. In each
        set, r is read, w is write and x is execute, worth 4, 2 and 1, so this file is 640. Root can read and
        write it, the deploy group can only read it, and nobody has the execute bit, which is why it will not
        run. I would add only what is needed, with `sudo chmod 750` or `ug+x`. I would not use 777, because
        that lets any user rewrite the script.
      hint: Split the letters up before you interpret them.
      clarification: You run it as `./deploy.sh`, and you can use sudo. There are no ACLs or special mount options.
    zh:
      text: '`ls -l` 显示一个脚本的权限是 `-rw-r----- root deploy`，你是 `deploy` 组的成员，运行它却提示“Permission denied”。这一行该怎么读？正确的修法是什么？'
      model_answer: >-
        第一位是文件类型，后面的字母分成三组，依次对应属主、属组和其他人。每组里 r 是读，w 是写，x 是执行，分别记作 4、2、1，所以这个文件是 640。root 可以读写，deploy 组只能读，谁都没有执行位，所以运行不了。我只加需要的权限，用 `sudo chmod 750` 或者 `ug+x`。不要用 777，那样任何用户都能改写这个脚本。
      hint: 先把这串字母分好组，再去解释。
      clarification: 你用 `./deploy.sh` 运行它，可以使用 sudo，没有 ACL 或特殊的挂载选项。
    key_points:
      - id: classes
        weight: 3
        en:
          text: The permissions form three sets, for the owner, the group and others.
          also:
            - The first three letters are for the owner, the next for the group and the last for everyone else.
            - The mode has user, group and other triplets.
          wrong:
            - The three sets are for the group, the owner and others, in that order.
            - On every file, the three sets are for root, administrators and ordinary users.
          near:
            - Different people get different access to the file.
          explanation: Only the set that matches you is applied.
          probe: Which of those characters apply to you, and whom are the rest for?
        zh:
          text: 权限分为三组，分别对应属主、属组和其他人。
          also:
            - 前三位是所有者的，中间是同组的，最后是其他人的。
            - mode 分 user、group、other 三段。
          wrong:
            - 三组权限依次对应属组、属主和其他人。
            - 任何文件的三组权限都分别对应 root、管理员和普通用户。
          near:
            - 不同的人对这个文件的权限不一样。
          explanation: 只有和你的身份匹配的那一组才生效。
          probe: 这些字符里哪几个适用于你？其余的是给谁的？
      - id: bits
        weight: 2
        en:
          text: The letters r, w and x mean read, write and execute, worth 4, 2 and 1.
          also:
            - Read is four, write is two and execute is one, so this is 640.
            - Each rwx triplet is one octal digit.
          wrong:
            - Read is worth 1, write 2 and execute 4.
            - The letters r, w and x mean run, write and delete.
          near:
            - The letters can also be written as numbers.
          explanation: The numeric form is the same bits, written more briefly.
          probe: How would you write this mode as a number, and why?
        zh:
          text: r、w、x 表示读、写、执行，分别是 4、2、1。
          also:
            - 读是 4，写是 2，执行是 1，所以这里是 640。
            - 每组 rwx 对应一位八进制数。
          wrong:
            - 读是 1，写是 2，执行是 4。
            - r、w、x 分别表示运行、写入和删除。
          near:
            - 这些字母也可以写成数字。
          explanation: 数字形式只是同一组权限位的简写。
          probe: 这个权限写成数字是多少？为什么？
      - id: execute
        weight: 3
        en:
          text: The script lacks the execute bit, so add it for the group with `chmod`.
          also:
            - It is not executable; run chmod to give it x.
            - Use chmod 750 or g+x, rather than 777.
          wrong:
            - The group lacks write permission, which is what running a script requires.
            - Adding u+x alone lets the deploy group run it directly.
          near:
            - The file's mode needs a small change.
          explanation: Granting only what is needed keeps others from changing the script.
          probe: Which command would you run, and what exactly does it change?
        zh:
          text: 脚本缺少执行位，要用 `chmod` 给属组加上。
          also:
            - 它没有可执行权限，chmod 加个 x 就行。
            - 用 chmod 750 或 g+x，而不是 777。
          wrong:
            - 属组缺的是写权限，运行脚本需要它。
            - 只加 u+x，deploy 组就能直接运行了。
          near:
            - 文件的权限需要稍微改一下。
          explanation: 只给必要的权限，别人就改不了这个脚本。
          probe: 你会执行什么命令？它具体改变了什么？
    misconceptions:
      - id: open-to-all
        point: execute
        en:
          text: The right fix for a permission error is chmod 777.
          also:
            - Just give everybody full permissions.
          challenge: Who could then change what this script does before you next run it?
          correction: '`chmod 777` lets any local user change the script. Add only the execute bit, for those who need it.'
        zh:
          text: 遇到权限错误，正确的做法就是 chmod 777。
          also:
            - 给所有人全部权限就好了。
          challenge: 那样一来，在你下次运行之前，谁能改动这个脚本的内容？
          correction: '`chmod 777` 会让任何本机用户都能改动脚本，应该只给需要的人加执行位。'
    traps:
      - id: mode-644
        weight: 2
        point: bits
        en:
          text: The mode rw-r----- is 644.
          also:
            - In octal that line is six-four-four.
          fact: The mode rw-r----- is 640.
          why: Others have no permissions, so the last digit is zero.
          check: What is rw-r----- in octal?
          right: '640'
          wrong: '644'
        zh:
          text: rw-r----- 对应 644。
          also:
            - 这一行换成八进制就是六四四。
          fact: rw-r----- 对应 640。
          why: 其他人没有任何权限，所以末位是 0。
          check: rw-r----- 的八进制是多少？
          right: '640'
          wrong: '644'
      - id: group-can-chmod
        weight: 2
        point: execute
        en:
          text: Any member of a file's group can chmod it.
          also:
            - I'm in deploy, so I can change the mode myself without sudo.
          fact: Only the file's owner or a privileged user can chmod it.
          why: This file belongs to root, so the change needs sudo.
          check: Who may change this file's mode?
          right: Only root
          wrong: Any deploy member
        zh:
          text: 文件属组的任何成员都能对它 chmod。
          also:
            - 我在 deploy 组里，不用 sudo 自己就能改权限。
          fact: 只有属主或特权用户才能对文件 chmod。
          why: 这个文件属于 root，所以要用 sudo。
          check: 谁能修改这个文件的权限？
          right: 只有 root
          wrong: deploy 组任何成员
      - id: bash-needs-x
        weight: 2
        point: execute
        en:
          text: Running bash script.sh also needs the script's execute bit.
          also:
            - Even passing it to bash fails until x is set.
          fact: Running bash script.sh needs only read permission on the script.
          why: Bash is the program executed, and it just reads the file.
          check: Which permission on the script does bash script.sh need?
          right: Read only
          wrong: Read and execute
        zh:
          text: 用 bash script.sh 运行也需要脚本的执行位。
          also:
            - 没有 x，就算交给 bash 去跑也不行。
          fact: 用 bash script.sh 运行只需要脚本的读权限。
          why: 被执行的是 bash，脚本只是被读取。
          check: bash script.sh 需要脚本的什么权限？
          right: 只要读权限
          wrong: 读和执行权限
      - id: root-bypasses-x
        weight: 2
        point: execute
        en:
          text: Root can directly execute a file that has no execute bits.
          also:
            - sudo ./script would just work, since root ignores the x bit.
          fact: Root can directly execute a file only if some execute bit is set.
          why: Root bypasses read and write checks, but not this one.
          check: What happens when root runs ./script with mode 640?
          right: It is refused
          wrong: It runs normally
        zh:
          text: root 可以直接执行没有任何执行位的文件。
          also:
            - sudo ./script 直接就能跑，root 不看 x 位。
          fact: 至少有一个执行位，root 才能直接执行文件。
          why: root 能绕过读写检查，但绕不过这一条。
          check: root 执行权限为 640 的 ./script 会怎样？
          right: 被拒绝
          wrong: 正常运行
      - id: x-without-r
        weight: 1
        point: execute
        en:
          text: A shell script needs only execute permission, without read.
          also:
            - Give the group just x and they can run it without seeing the source.
          fact: A shell script needs both read and execute permission to run directly.
          why: The interpreter has to open and read it.
          check: What does an ordinary user need to run ./script.sh?
          right: Read and execute
          wrong: Execute alone
        zh:
          text: shell 脚本只要执行权限，不需要读权限。
          also:
            - 只给属组 x，他们就能运行又看不到源码。
          fact: 直接运行 shell 脚本需要读和执行两种权限。
          why: 解释器必须打开并读取它。
          check: 普通用户运行 ./script.sh 需要什么权限？
          right: 读和执行
          wrong: 只要执行
      - id: mode-750-write
        weight: 2
        point: bits
        en:
          text: Mode 750 lets the group modify the file.
          also:
            - With 750, deploy can edit it as well as run it.
          fact: Mode 750 lets the group read and execute the file.
          why: Five is four for read plus one for execute.
          check: What does the 5 in 750 grant?
          right: Read and execute
          wrong: Write and execute
        zh:
          text: 750 允许属组修改文件。
          also:
            - 改成 750，deploy 组既能运行也能编辑。
          fact: 750 允许属组读取和执行文件。
          why: 5 是读的 4 加上执行的 1。
          check: 750 里的 5 给了什么权限？
          right: 读和执行
          wrong: 写和执行
      - id: directory-x-lists
        weight: 1
        point: bits
        en:
          text: Execute permission on a directory controls listing its names.
          also:
            - On a folder, x is what lets you list it, and r lets you enter.
          fact: Execute permission on a directory controls passing through it.
          why: Listing the names is what read permission allows.
          check: What does x on a directory allow?
          right: Passing through it
          wrong: Listing its names
        zh:
          text: 目录的执行权限控制能否列出文件名。
          also:
            - 对目录来说，x 是列内容，r 是能进去。
          fact: 目录的执行权限控制能否进入和穿过它。
          why: 列出文件名靠的是读权限。
          check: 目录上的 x 允许做什么？
          right: 进入并穿过
          wrong: 列出文件名
    stretch:
      en:
        probe: What does the x bit mean on a directory?
        text: On a directory it allows entering it and reaching the files inside.
        also:
          - It is search or traverse permission, needed on every directory in the path.
        explanation: Read permission only lets you list the names.
      zh:
        probe: x 权限位用在目录上是什么意思？
        text: 对目录来说，它表示可以进入目录并访问里面的文件。
        also:
          - 它是 traverse 权限，路径上的每一级目录都需要。
        explanation: 读权限只允许列出文件名。

  - slug: linux-service-will-not-start
    level: 2
    parent: linux-file-permissions
    tags: [linux, systemd, style-enterprise, style-startup]
    en:
      text: An application runs fine from your shell, but fails straight away when started as a systemd service. How do you find out why, and put it right?
      model_answer: >-
        I would start with `systemctl status` for the exit code and `journalctl -u` for the service's own
        output, which usually names the problem. Then I compare how it is being run. A service does not read
        my shell profile, so its PATH, environment variables and working directory are different, and I set
        them in the unit, with absolute paths. It may also run as another user, who cannot read the
        configuration or write to the data directory, so I try the command as that user. After editing the
        unit, I run `daemon-reload` and restart it.
      hint: The program is the same, so list what is different around it.
      clarification: It is a system unit on the same machine, and your manual copy has been stopped.
    zh:
      text: 一个应用在你的 shell 里运行正常，作为 systemd 服务启动却立刻失败。你怎么查原因并修好它？
      model_answer: >-
        我先用 `systemctl status` 看退出码，再用 `journalctl -u` 看服务自己的输出，通常问题就写在里面。然后比较两种运行方式的差别。服务不会读取我的 shell 配置，PATH、环境变量和工作目录都不一样，要在 unit 文件里显式设置，并使用绝对路径。它还可能以另一个用户运行，读不了配置或者写不了数据目录，所以我会切到那个用户试一下。改完 unit 文件后，执行 `daemon-reload` 再重启。
      hint: 程序是同一个，列一下它周围有哪些不同。
      clarification: 这是同一台机器上的系统级 unit，你手动启动的那份已经停掉了。
    key_points:
      - id: logs
        weight: 3
        en:
          text: Read the exit status and logs with `systemctl status` and `journalctl`.
          also:
            - Look at the service's log to see the error.
            - Run journalctl -u with the unit's name.
          wrong:
            - systemctl enable prints the exit code and the recent logs.
            - By default, systemd discards a service's output, so the journal will have none of it.
          near:
            - First I would see what the system says about the failure.
          explanation: The journal captures the service's standard output and errors by default.
          probe: Nothing was printed in your terminal. Where did the error message go?
        zh:
          text: 用 `systemctl status` 和 `journalctl` 查看退出状态和日志。
          also:
            - 先看服务的日志里报了什么错。
            - 执行 journalctl -u 加上 unit 名。
          wrong:
            - systemctl enable 会打印退出码和最近的日志。
            - systemd 默认丢弃服务的输出，journal 里不会有。
          near:
            - 我会先看看系统对这次失败有什么说法。
          explanation: journal 默认会收集服务的标准输出和标准错误。
          probe: 终端里什么都没打印，错误信息去哪儿了？
      - id: environment
        weight: 3
        en:
          text: A service does not inherit your shell's environment variables or working directory.
          also:
            - Your profile is not loaded, so PATH and relative paths differ.
            - Set Environment and WorkingDirectory in the unit.
          wrong:
            - A service inherits the variables of the shell that ran systemctl start.
            - A service starts in its executable's directory by default.
          near:
            - A service is launched differently from a shell command.
          explanation: systemd starts each service in a clean, minimal context.
          probe: It says that a setting is missing, though the same command finds it when you type it. Why?
        zh:
          text: 服务不会继承你的 shell 的环境变量和工作目录。
          also:
            - 不会加载你的 profile，PATH 和相对路径都不一样。
            - 要在 unit 里配置 Environment 和 WorkingDirectory。
          wrong:
            - 服务会继承执行 systemctl start 的那个 shell 的变量。
            - 服务默认在可执行文件所在的目录下启动。
          near:
            - 服务的启动方式和在 shell 里不一样。
          explanation: systemd 在干净、精简的环境里启动每个服务。
          probe: 它报告缺少某项配置，而你手敲同一条命令却能找到，为什么？
      - id: user
        weight: 2
        en:
          text: The service may run as a different user who lacks the necessary permissions.
          also:
            - Its account cannot read the files that you can.
            - Check the unit's User setting and reproduce it with sudo -u.
          wrong:
            - A system service runs as whoever typed systemctl start.
            - A service bypasses file permissions, even with User= set to an ordinary account.
          near:
            - I would check the account settings in the unit.
          explanation: Files created during a manual run often belong to the wrong account.
          probe: It cannot open a file that you can open perfectly well. What would you compare?
        zh:
          text: 服务可能以另一个用户运行，而该用户没有所需的权限。
          also:
            - 它的账号读不了你能读的文件。
            - 检查 unit 里的 User，用 sudo -u 复现。
          wrong:
            - 谁执行 systemctl start，系统服务就以谁的身份运行。
            - 即使 User= 设成普通账号，服务也能绕过文件权限。
          near:
            - 我会看一下 unit 里的账号设置。
          explanation: 手动运行时创建的文件，属主往往不对。
          probe: 有个文件你能正常打开，它却打不开，你会比较什么？
      - id: reload
        weight: 1
        en:
          text: Run `systemctl daemon-reload` after editing the unit file.
          also:
            - Make systemd reread the file, then restart the service.
            - Do a daemon-reload before the restart.
          wrong:
            - systemctl reload on the service makes systemd reread its unit file.
            - Systemd watches unit files and applies each edit as soon as it is saved.
          near:
            - Editing the unit is not the last step.
          explanation: systemd works from the copy that it loaded earlier.
          probe: You correct the unit and restart, and nothing changes. Why?
        zh:
          text: 修改 unit 文件之后要执行 `systemctl daemon-reload`。
          also:
            - 让 systemd 重新读取文件，再重启服务。
            - restart 之前先 daemon-reload。
          wrong:
            - 对服务执行 systemctl reload，systemd 就会重读 unit 文件。
            - systemd 会监听 unit 文件，一保存就自动生效。
          near:
            - 改完 unit 还不算完。
          explanation: systemd 使用的是之前加载的那份配置。
          probe: 你改好了 unit 文件并重启，却没有任何变化，为什么？
    misconceptions:
      - id: bashrc
        point: environment
        en:
          text: Exporting the variables in .bashrc makes them available to the service.
          also:
            - A service loads the user's shell profile when it starts.
          challenge: At what point does systemd start a shell for that user?
          correction: systemd runs the program directly, without a shell, so .bashrc is not read. Use `Environment` or `EnvironmentFile` in the unit.
        zh:
          text: 在 .bashrc 里 export 变量，服务就能读到。
          also:
            - 服务启动时会加载用户的 shell 配置。
          challenge: systemd 是在哪一步为这个用户启动 shell 的？
          correction: systemd 不经过 shell 直接执行程序，不会读取 .bashrc，变量要写在 unit 的 `Environment` 或 `EnvironmentFile` 里。
    traps:
      - id: reload-restarts
        weight: 2
        point: reload
        en:
          text: daemon-reload restarts services whose units changed.
          also:
            - After daemon-reload the process is already running with the new variables.
          fact: daemon-reload makes systemd reread its unit files without restarting services.
          why: The service needs a restart to get its new environment.
          check: What does daemon-reload do to a running service whose unit changed?
          right: Leaves it running
          wrong: Restarts it
        zh:
          text: daemon-reload 会重启 unit 有改动的服务。
          also:
            - daemon-reload 完，进程就已经带着新的环境变量在跑了。
          fact: daemon-reload 只让 systemd 重读 unit 文件，不重启服务。
          why: 服务要重启才能用上新的环境。
          check: daemon-reload 对 unit 有改动的运行中服务有什么影响？
          right: 保持运行
          wrong: 把它重启
      - id: execstart-shell
        weight: 2
        point: environment
        en:
          text: ExecStart runs its command through a shell by default.
          also:
            - I can paste my command in, pipes and redirects included.
          fact: ExecStart runs its command directly by default, without a shell.
          why: Pipes and redirections need a shell, such as sh -c.
          check: How does ExecStart treat a pipe in the middle of a command by default?
          right: As a plain argument
          wrong: As a shell pipeline
        zh:
          text: ExecStart 默认通过 shell 执行命令。
          also:
            - 命令直接贴进去就行，管道、重定向都能用。
          fact: ExecStart 默认直接执行命令，不经过 shell。
          why: 管道和重定向需要 shell，比如用 sh -c。
          check: ExecStart 默认怎么处理命令中间的管道符？
          right: 当作普通参数
          wrong: 当作 shell 管道
      - id: default-user
        weight: 2
        point: user
        en:
          text: A system service without User= runs as nobody.
          also:
            - If you don't set a user, systemd picks an unprivileged one.
          fact: A system service without User= runs as root by default.
          why: Dropping privileges has to be configured.
          check: Which user runs a system service by default?
          right: root
          wrong: nobody
        zh:
          text: 没写 User= 的系统服务以 nobody 运行。
          also:
            - 不指定用户，systemd 会挑一个低权限的账号。
          fact: 没写 User= 的系统服务默认以 root 运行。
          why: 降权需要自己配置。
          check: 系统服务默认以哪个用户运行？
          right: root
          wrong: nobody
      - id: enable-starts
        weight: 1
        en:
          text: systemctl enable starts the service immediately.
          also:
            - I just run enable, and that brings it up right away.
          fact: systemctl enable only arranges for the service to start at boot.
          why: Starting it now takes start or enable --now.
          check: What does plain systemctl enable do?
          right: Sets up start at boot
          wrong: Starts the service now
        zh:
          text: systemctl enable 会立即启动服务。
          also:
            - 执行一下 enable，服务马上就起来了。
          fact: systemctl enable 只是设置开机启动。
          why: 立即启动要用 start 或 enable --now。
          check: 单独的 systemctl enable 做什么？
          right: 设置开机启动
          wrong: 立即启动服务
      - id: simple-daemonises
        weight: 2
        en:
          text: Type=simple expects the program to fork into the background.
          also:
            - With the simple type, my app should daemonise and let the parent exit.
          fact: Type=simple expects the program to stay in the foreground.
          why: When the main process exits, systemd treats the service as ended.
          check: How should a Type=simple program run?
          right: In the foreground
          wrong: As a forked daemon
        zh:
          text: Type=simple 要求程序 fork 到后台。
          also:
            - simple 类型下，应用应该自己转成守护进程，让父进程退出。
          fact: Type=simple 要求程序留在前台。
          why: 主进程一退出，systemd 就认为服务结束了。
          check: Type=simple 的程序应该怎么运行？
          right: 留在前台
          wrong: fork 到后台
      - id: after-pulls-in
        weight: 1
        en:
          text: After= starts the unit that it names.
          also:
            - Add After=postgresql and systemd will bring the database up for me.
          fact: After= only orders units that are already being started.
          why: Wants= or Requires= pulls the other unit in.
          check: What does After= do about the unit it names?
          right: Only orders their start
          wrong: Also starts that unit
        zh:
          text: After= 会把它指定的 unit 启动起来。
          also:
            - 加上 After=postgresql，systemd 就会帮我把数据库拉起来。
          fact: After= 只给本来就要启动的 unit 排顺序。
          why: 拉起依赖要用 Wants= 或 Requires=。
          check: After= 对它指定的 unit 起什么作用？
          right: 只决定启动顺序
          wrong: 还会把它拉起来
      - id: status-203
        weight: 1
        point: logs
        en:
          text: Status 203/EXEC means that the application started and then crashed.
          also:
            - A 203 is the app's own code blowing up after launch.
          fact: Status 203/EXEC means that systemd could not execute the program.
          why: Check the path, the execute bit and the interpreter line.
          check: What does status 203/EXEC indicate?
          right: The program could not launch
          wrong: The program crashed after launch
        zh:
          text: 状态 203/EXEC 表示应用启动后崩溃了。
          also:
            - 203 就是程序跑起来之后自己的代码挂了。
          fact: 状态 203/EXEC 表示 systemd 无法执行该程序。
          why: 要检查路径、执行位和脚本的解释器行。
          check: 状态 203/EXEC 说明什么？
          right: 程序没能启动
          wrong: 程序启动后崩溃
    stretch:
      en:
        probe: It now starts. How do you make it come back after a crash, and after a reboot?
        text: Set Restart=on-failure for crashes, and enable the unit so that it starts at boot.
        also:
          - Add a restart policy and run systemctl enable.
        explanation: Starting, enabling and restarting are three separate things.
      zh:
        probe: 现在能启动了。怎么让它在崩溃之后、以及机器重启之后都能自动恢复？
        text: 设置 Restart=on-failure 应对崩溃，再 enable 这个 unit 让它开机启动。
        also:
          - 加上重启策略，并执行 systemctl enable。
        explanation: 启动、开机自启和自动重启是三件不同的事。

  - slug: linux-log-pipeline
    level: 2
    tags: [linux, bash, style-china-internet, style-startup]
    en:
      text: With only a shell, how would you find the ten client addresses that got the most 500 responses in a large access log? Talk me through each stage.
      model_answer: >-
        I would pipe a few small tools together. First `awk` keeps the lines whose status field equals 500 and
        prints the address; matching the field matters, since a plain grep for 500 would also hit sizes and
        URLs. Then `sort` followed by `uniq -c` counts each address, and the sort is needed because uniq
        merges only neighbouring lines. Finally `sort -rn` orders those counts numerically, largest first, and
        `head` takes the top ten. The whole command is `awk '$9 == 500 {print $1}' access.log | sort | uniq -c
        | sort -rn | head`.
      hint: Think of it as a chain of small steps, each feeding the next.
      clarification: The address is field 1 and the status is field 9, separated by spaces. Exact flags matter less than the stages.
    zh:
      text: 只用 shell，怎么从一个很大的访问日志里找出收到 500 响应最多的十个客户端地址？请把每一步讲一下。
      model_answer: >-
        我会用管道把几个小工具串起来。先用 `awk` 筛出状态码字段等于 500 的行并打印地址，要按字段匹配，直接 grep 500 会误中响应大小和 URL。然后 `sort` 加 `uniq -c` 统计每个地址的次数，必须先排序，因为 uniq 只合并相邻的行。最后用 `sort -rn` 按次数从大到小排，`head` 取前十。完整的命令是 `awk '$9 == 500 {print $1}' access.log | sort | uniq -c | sort -rn | head`。
      hint: 把它看成一串小步骤，前一步的输出交给后一步。
      clarification: 字段以空格分隔，第 1 列是地址，第 9 列是状态码。思路比具体参数更重要。
    key_points:
      - id: field
        weight: 3
        en:
          text: Use `awk` to filter on the status field and print the address.
          also:
            - Keep the lines whose ninth column is 500 and take the first column.
            - Run `awk '$9 == 500 {print $1}'`.
          wrong:
            - A plain grep 500 matches only the status code, so no field test is needed.
            - In awk, $0 is the first field, so that prints just the address.
          near:
            - First I narrow the log down to what matters.
          explanation: Matching one field avoids false hits elsewhere in the line.
          probe: How do you select the failed requests without also catching a response of 1500 bytes?
        zh:
          text: 用 `awk` 按状态码字段过滤，并打印地址。
          also:
            - 留下第 9 列是 500 的行，取第 1 列。
            - 执行 `awk '$9 == 500 {print $1}'`。
          wrong:
            - 直接 grep 500 只会匹配状态码，不用按字段判断。
            - awk 里 $0 是第一个字段，打印它就只有地址。
          near:
            - 先把日志缩小到需要的部分。
          explanation: 只匹配一个字段，就不会误中这一行的其他位置。
          probe: 怎么选出失败的请求，又不误中大小为 1500 字节的响应？
      - id: count
        weight: 3
        en:
          text: Sort the addresses and count them with `uniq -c`.
          also:
            - Put the same addresses next to each other, then count them.
            - Pipe through sort and uniq -c, or count in an awk array.
          wrong:
            - After sorting, uniq -u prints each address with its count.
            - I pipe the addresses to wc -l, which gives a count for each one.
          near:
            - Then I need a total for each address.
          explanation: '`uniq` compares each line only with the one before it.'
          probe: You have one address on each line, in time order. How do you get a total for each?
        zh:
          text: 先对地址排序，再用 `uniq -c` 计数。
          also:
            - 把相同的地址排到一起再数。
            - 接 sort 和 uniq -c，或者用 awk 数组计数。
          wrong:
            - 排序之后，uniq -u 会打印每个地址和它的次数。
            - 把地址交给 wc -l，就能得到每个地址的次数。
          near:
            - 接下来要得到每个地址的总数。
          explanation: '`uniq` 只会把每一行和它的前一行比较。'
          probe: 现在每行一个地址，按时间排列，怎么得到每个地址的总数？
      - id: rank
        weight: 2
        en:
          text: Sort the counts numerically in descending order and take the first ten with `head`.
          also:
            - Order by the number, biggest first, and keep the top ten.
            - Finish with sort -rn and head.
          wrong:
            - sort -n puts the largest counts first, so head gives the top ten.
            - After sort -rn, tail gives the ten largest counts.
          near:
            - The last step is picking out the worst ones.
          explanation: A text comparison can put 9 after 100.
          probe: You have a count beside each address. How do you get the worst offenders?
        zh:
          text: 按次数做数值降序排序，再用 `head` 取前十个。
          also:
            - 按数量从大到小排，留下前十。
            - 最后接 sort -rn 和 head。
          wrong:
            - sort -n 会把次数最大的排在前面，再 head 就是前十。
            - sort -rn 之后用 tail，取到的就是最大的十个。
          near:
            - 最后一步是挑出最严重的那些。
          explanation: 按文本比较的话，9 可能排在 100 后面。
          probe: 每个地址旁边都有次数了，怎么得到最多的那几个？
    misconceptions:
      - id: uniq-global
        point: count
        en:
          text: The uniq command counts duplicates anywhere in the file, so no sort is needed.
          also:
            - You can pipe straight into uniq -c.
          challenge: What does it print for the three lines A, B, A?
          correction: '`uniq` merges only adjacent lines, so the input must be sorted first to count duplicates across the whole file.'
        zh:
          text: uniq 能统计整个文件里的重复行，不需要先排序。
          also:
            - 直接接 uniq -c 就可以。
          challenge: 输入是 A、B、A 三行时，它会输出什么？
          correction: '`uniq` 只合并相邻的重复行，要统计整个文件就得先排序。'
    traps:
      - id: sort-numeric-default
        weight: 2
        point: rank
        en:
          text: sort compares numbers by value by default.
          also:
            - Sort notices by itself that they're numbers and orders them numerically.
          fact: sort compares lines as text by default.
          why: Without -n, an unpadded 10 sorts before 9.
          check: Which comes first under plain sort, given lines 9 and 10?
          right: '10'
          wrong: '9'
        zh:
          text: sort 默认按数值大小比较数字。
          also:
            - sort 自己认得出是数字，会自动按数值排。
          fact: sort 默认按文本比较。
          why: 不加 -n，没补齐的 10 会排在 9 前面。
          check: 两行分别是 9 和 10，默认的 sort 把谁排前面？
          right: '10'
          wrong: '9'
      - id: sort-u-before-count
        weight: 2
        point: count
        en:
          text: sort -u before uniq -c gives the right counts.
          also:
            - I dedupe with sort -u first and then let uniq count them.
          fact: sort -u before uniq -c makes every count one.
          why: The duplicates are removed before they can be counted.
          check: What counts does sort -u | uniq -c print?
          right: All ones
          wrong: The true frequencies
        zh:
          text: 先 sort -u 再 uniq -c 能得到正确的次数。
          also:
            - 我先用 sort -u 去重，再让 uniq 去数。
          fact: 先 sort -u 再 uniq -c，每个次数都是 1。
          why: 重复的行在计数之前就被去掉了。
          check: sort -u | uniq -c 输出的次数是什么？
          right: 全都是 1
          wrong: 真实的次数
      - id: sort-needs-ram
        weight: 2
        point: count
        en:
          text: GNU sort needs the whole input to fit in memory.
          also:
            - If the log's bigger than RAM, sort simply can't do it.
          fact: GNU sort spills to temporary files and merges them.
          why: It can sort input far larger than memory.
          check: What does GNU sort do with input larger than memory?
          right: Uses temporary files
          wrong: Fails with an error
        zh:
          text: GNU sort 要求全部输入都能放进内存。
          also:
            - 日志比内存大的话，sort 就排不了。
          fact: GNU sort 会写临时文件再归并。
          why: 它能处理远大于内存的输入。
          check: 输入比内存大时 GNU sort 会怎样？
          right: 借助临时文件
          wrong: 直接报错退出
      - id: count-column
        weight: 2
        point: rank
        en:
          text: uniq -c prints the count after the line.
          also:
            - The count ends up in the second column, so I sort on that.
          fact: uniq -c prints the count before the line.
          why: That is why sort -rn needs no key option.
          check: Where does uniq -c put the count?
          right: In the first column
          wrong: In the last column
        zh:
          text: uniq -c 把次数打印在行的后面。
          also:
            - 次数在第二列，所以我按第二列排。
          fact: uniq -c 把次数打印在行的前面。
          why: 所以 sort -rn 不用再指定列。
          check: uniq -c 把次数放在哪里？
          right: 第一列
          wrong: 最后一列
      - id: stages-sequential
        weight: 1
        en:
          text: Each pipeline command is launched after the previous one finishes.
          also:
            - Awk runs to the end first, and only then is sort launched.
          fact: The commands in a pipeline run concurrently.
          why: Data flows between them through small kernel buffers.
          check: When does the second command in a pipeline start?
          right: Alongside the first
          wrong: After the first exits
        zh:
          text: 管道里的命令要等前一个结束才启动。
          also:
            - awk 先整个跑完，然后才会启动 sort。
          fact: 管道里的各个命令是并发运行的。
          why: 数据通过内核里的小缓冲区在它们之间流动。
          check: 管道里的第二个命令什么时候启动？
          right: 和第一个同时
          wrong: 第一个退出之后
      - id: head-stops-early
        weight: 2
        point: rank
        en:
          text: head lets this pipeline stop before reading the whole log.
          also:
            - As I only want ten lines, head cuts it short and most of the file isn't read.
          fact: This pipeline reads the whole log before head gets a line.
          why: sort needs all its input before it can print anything.
          check: How much of the log does this pipeline read?
          right: All of it
          wrong: Only the first part
        zh:
          text: 有了 head，这条管道不用读完整个日志就能结束。
          also:
            - 我只要十行，head 会提前掐断，大部分文件都不用读。
          fact: head 拿到第一行之前，整个日志已经读完了。
          why: sort 要拿到全部输入才能输出。
          check: 这条管道要读多少日志？
          right: 全部读完
          wrong: 只读前面一部分
      - id: single-equals
        weight: 2
        point: field
        en:
          text: In awk, $9 = 500 with one equals sign tests whether the field is 500.
          also:
            - A single equals sign does the comparison in awk, as in SQL.
          fact: In awk, $9 = 500 assigns 500 to the field.
          why: The result is true, so every line would match.
          check: Which lines does the awk pattern $9 = 500 select?
          right: Every line
          wrong: Only 500 responses
        zh:
          text: awk 里一个等号的 $9 = 500 是判断字段是否等于 500。
          also:
            - awk 跟 SQL 一样，一个等号就是比较。
          fact: awk 里 $9 = 500 是给字段赋值。
          why: 结果为真，所以每一行都会匹配。
          check: awk 的条件 $9 = 500 会选中哪些行？
          right: 所有的行
          wrong: 只有 500 的行
    stretch:
      en:
        probe: In a script, the log file is missing, yet the pipeline reports success. Why, and how do you fix it?
        text: A pipeline returns its last command's status, so turn on pipefail.
        also:
          - Use set -o pipefail, since head succeeded.
        explanation: With `pipefail`, a stage cut short by `head` can also count as a failure, so check for that.
      zh:
        probe: 在脚本里，日志文件不存在，这条管道却返回成功。为什么？怎么解决？
        text: 管道返回的是最后一条命令的状态，需要开启 pipefail。
        also:
          - 因为 head 成功了，要加 set -o pipefail。
        explanation: 开启 `pipefail` 后，被 `head` 提前截断的命令也可能算作失败，要留意。

  - slug: linux-disk-full
    level: 3
    tags: [linux, style-china-internet, style-startup, style-enterprise]
    en:
      text: A server reports "No space left on device". Someone has already deleted a huge log file, but writes still fail. How do you investigate, and get the space back?
      model_answer: >-
        I would run `df -h` to see which filesystem is full, and `du -x` on it to find the large directories.
        If df shows far more in use than du can find, the deleted log is probably still open, and its blocks
        are not freed until the process closes it. `lsof +L1` shows who holds it; I make that process reopen
        its logs, or truncate the file through `/proc`. If there is free space, I check `df -i`, because
        millions of small files can use up the inodes. Afterwards I set up log rotation and an alert, so that
        it does not recur.
      hint: Two common tools measure usage in different ways, and they may disagree.
      clarification: It is an ext4 filesystem, and you would rather not reboot.
    zh:
      text: 一台服务器报“No space left on device”。有人已经删掉了一个巨大的日志文件，写入却仍然失败。你怎么排查，并把空间释放出来？
      model_answer: >-
        我先用 `df -h` 看是哪个文件系统满了，再用 `du -x` 找出大目录。如果 df 显示的用量远大于 du 统计到的，多半是被删的日志还被进程打开着，不关闭就不会释放空间。用 `lsof +L1` 能看到是谁占着，让它重新打开日志，或者通过 `/proc` 把文件清空。如果空间还有剩余，就看 `df -i`，海量小文件会把 inode 用光。事后要配好日志轮转和告警，避免再次发生。
      hint: 有两个常用工具统计用量的方式不同，结果可能对不上。
      clarification: 文件系统是 ext4，尽量不要重启机器。
    key_points:
      - id: locate
        weight: 2
        en:
          text: Use `df` to find the full filesystem and `du` to find what fills it.
          also:
            - See which partition is full, then look for the big directories.
            - Compare df -h with du -x on that mount.
          wrong:
            - du reports each filesystem's free space, and df finds the large directories.
            - ls -l shows each directory's total size, including everything beneath it.
          near:
            - First I would see where the space has gone.
          explanation: One asks the filesystem, and the other adds up the files that it can see.
          probe: Which commands do you run first, and what does each tell you?
        zh:
          text: 用 `df` 找到写满的文件系统，用 `du` 找出是什么占了空间。
          also:
            - 先看哪个分区满了，再找大目录。
            - 在这个挂载点上对比 df -h 和 du -x。
          wrong:
            - du 看各文件系统的剩余空间，df 用来找大目录。
            - ls -l 显示的目录大小包含它下面的所有内容。
          near:
            - 我会先看看空间用到哪里去了。
          explanation: 一个是问文件系统，另一个是把看得见的文件加起来。
          probe: 你最先执行哪些命令？它们各能告诉你什么？
      - id: held-open
        weight: 3
        en:
          text: A deleted file keeps its space while a process still has it open.
          also:
            - The program is still writing to the removed log, so nothing was freed.
            - The inode survives the unlink until its last descriptor is closed.
          wrong:
            - The space is still used because rm moved the log into a trash folder.
            - Linux frees a deleted file's blocks only at the next reboot.
          near:
            - Deleting the log was not the end of the story.
          explanation: Deleting removes only the name.
          probe: Why did removing the log make no difference?
        zh:
          text: 被删除的文件只要还被进程打开着，就不会释放空间。
          also:
            - 程序还在往删掉的日志里写，所以空间没回来。
            - unlink 之后，inode 要等最后一个 fd 关闭才释放。
          wrong:
            - 空间没释放，是因为 rm 把日志移到了回收站。
            - Linux 要到下次重启才释放已删除文件的块。
          near:
            - 删掉日志，事情还没完。
          explanation: 删除去掉的只是文件名。
          probe: 为什么删了日志却没有任何效果？
      - id: release
        weight: 2
        en:
          text: Find the holder with `lsof`, then make it reopen the file or truncate it.
          also:
            - See which process has it, and reload or restart that.
            - Use lsof +L1, then truncate it through /proc.
          wrong:
            - Running sync makes the process let go of the deleted file.
            - Creating an empty file with the same name releases the old space.
          near:
            - Then I would look at the program that was writing the log.
          explanation: Either closing or emptying the file releases its blocks.
          probe: The file no longer has a name. How do you get its space back?
        zh:
          text: 用 `lsof` 找到占用的进程，让它重新打开文件，或者清空该文件。
          also:
            - 查出是哪个进程占着，reload 或重启它。
            - 用 lsof 找 deleted 的文件，再通过 /proc 下的 fd 清空。
          wrong:
            - 执行 sync 就能让进程放开已删除的文件。
            - 新建一个同名的空文件，旧空间就释放了。
          near:
            - 然后我会看看写这份日志的那个程序。
          explanation: 关闭或者清空文件都能释放它的数据块。
          probe: 这个文件已经没有名字了，怎么把它的空间拿回来？
      - id: inodes
        weight: 2
        en:
          text: The filesystem may have run out of inodes, which `df -i` shows.
          also:
            - Too many tiny files can fill it even with space left.
            - Check for inode exhaustion.
          wrong:
            - A few very large files are what use up all the inodes.
            - Inode usage is the percentage shown by df -h.
          near:
            - Bytes are not the only thing that can run out.
          explanation: On ext4 the number of inodes is fixed for a given filesystem size.
          probe: Suppose that half of the disk is free and creating a file gives the same error. What then?
        zh:
          text: 文件系统的 inode 可能用完了，可以用 `df -i` 查看。
          also:
            - 小文件太多，即使还有空间也写不进去。
            - 检查是不是 inode 耗尽。
          wrong:
            - inode 是被少数几个特别大的文件耗尽的。
            - df -h 显示的百分比就是 inode 使用率。
          near:
            - 会用完的不只是字节数。
          explanation: 在 ext4 上，文件系统大小不变，inode 的数量就是固定的。
          probe: 假设磁盘还空着一半，创建文件却报同样的错，那是怎么回事？
    misconceptions:
      - id: rm-frees
        point: held-open
        en:
          text: Removing a file always frees its space immediately.
          also:
            - Once rm returns, the space is back, and df is just slow to update.
          challenge: What happens to a process that is in the middle of writing to that file?
          correction: A process that has a file open can carry on writing after the file is removed. The space is freed when the last name and the last descriptor are gone.
        zh:
          text: 删除文件总是会立即释放空间。
          also:
            - rm 一返回空间就回来了，只是 df 更新得慢。
          challenge: 正在往这个文件里写的进程会怎么样？
          correction: 文件被删除后，已经打开它的进程仍能继续写。最后一个文件名和最后一个描述符都消失后，空间才会释放。
    traps:
      - id: du-sees-deleted
        weight: 2
        point: locate
        en:
          text: du counts deleted files that are still open.
          also:
            - The deleted log will still show up in du, but df has already dropped it.
          fact: df counts deleted open files, while du misses them.
          why: du can only add up files that still have a name.
          check: Which tool still counts a deleted but open file?
          right: df
          wrong: du
        zh:
          text: du 会统计已删除但仍被打开的文件。
          also:
            - 删掉的日志在 du 里还看得到，df 已经不算它了。
          fact: df 会统计已删除但仍打开的文件，du 不会。
          why: du 只能累加还有文件名的文件。
          check: 哪个工具仍会统计已删除但还打开着的文件？
          right: df
          wrong: du
      - id: mv-redirects
        weight: 2
        point: release
        en:
          text: Renaming a log redirects its open descriptor to a new file.
          also:
            - Just mv it aside and any process starts a fresh log by itself.
          fact: A writer keeps using the renamed file until it reopens the path.
          why: Its descriptor refers to the inode rather than the name.
          check: Where do writes on an open descriptor go after a rename?
          right: To the renamed file
          wrong: To a new file
        zh:
          text: 给日志改名后，已打开的描述符会转向新文件。
          also:
            - 把它 mv 走，什么进程都会自己写一个新日志。
          fact: 重新打开路径之前，进程会继续写改名后的文件。
          why: 描述符指向的是 inode，不是文件名。
          check: 改名后，已打开的描述符会写到哪里？
          right: 改名后的文件
          wrong: 一个新的文件
      - id: truncate-waits
        weight: 2
        point: release
        en:
          text: Truncating an open file frees no space until it is closed.
          also:
            - Emptying it doesn't help either while the process has it open.
          fact: Truncating an open file frees its blocks straight away.
          why: That is why emptying a live log works better than deleting it.
          check: When does truncating an open log free its blocks?
          right: Straight away
          wrong: Once it is closed
        zh:
          text: 清空被打开的文件，要等它关闭才释放空间。
          also:
            - 只要进程还开着，清空内容也没用。
          fact: 清空被打开的文件会立即释放它的块。
          why: 所以对正在写的日志，清空比删除有效。
          check: 清空打开着的日志，什么时候释放空间？
          right: 立即释放
          wrong: 进程关闭它时
      - id: inode-different-error
        weight: 2
        point: inodes
        en:
          text: Running out of inodes gives the error Too many open files.
          also:
            - If it were inodes, we'd see too many open files instead of no space.
          fact: Running out of inodes gives the error No space left on device.
          why: Too many open files is about descriptors.
          check: Which error does inode exhaustion produce?
          right: No space left on device
          wrong: Too many open files
        zh:
          text: inode 耗尽时报的是 Too many open files。
          also:
            - 要是 inode 的问题，报的就该是打开文件过多，而不是没空间。
          fact: inode 耗尽时报的是 No space left on device。
          why: Too many open files 说的是文件描述符。
          check: inode 耗尽会报什么错？
          right: No space left on device
          wrong: Too many open files
      - id: hup-universal
        weight: 2
        point: release
        en:
          text: SIGHUP makes any process reopen its logs.
          also:
            - Just send a HUP; the kernel reopens the files for any program.
          fact: SIGHUP reopens logs only in programs written to do so.
          why: Its default action terminates the process.
          check: What does SIGHUP do to a process with default signal handling?
          right: Terminates it
          wrong: Reopens its logs
        zh:
          text: SIGHUP 能让任何进程重新打开日志。
          also:
            - 发个 HUP 就行，不管什么程序内核都会帮它重开文件。
          fact: 只有专门处理了 SIGHUP 的程序才会重开日志。
          why: 它的默认动作是终止进程。
          check: 采用默认信号处理的进程收到 SIGHUP 会怎样？
          right: 直接被终止
          wrong: 重新打开日志
      - id: rm-proc-fd
        weight: 1
        point: release
        en:
          text: Removing the entry in /proc/PID/fd closes the descriptor.
          also:
            - I can rm the link under proc, and that frees the space.
          fact: Entries in /proc/PID/fd cannot be removed with rm.
          why: You can truncate the file through that path instead.
          check: Which action on /proc/PID/fd/N frees the space?
          right: Truncating it
          wrong: Removing it
        zh:
          text: 删除 /proc/PID/fd 里的条目就能关闭描述符。
          also:
            - 把 proc 下面那个链接 rm 掉，空间就释放了。
          fact: /proc/PID/fd 里的条目不能用 rm 删除。
          why: 可以改为通过这个路径清空文件。
          check: 对 /proc/PID/fd/N 做什么能释放空间？
          right: 清空它
          wrong: 删除它
      - id: copytruncate-lossless
        weight: 1
        en:
          text: logrotate's copytruncate cannot lose log lines.
          also:
            - Copytruncate is atomic, so nothing goes missing.
          fact: logrotate's copytruncate can lose lines written during rotation.
          why: There is a gap between the copy and the truncation.
          check: What happens to lines written during a copytruncate rotation?
          right: Some can be lost
          wrong: They are all preserved
        zh:
          text: logrotate 的 copytruncate 不会丢日志。
          also:
            - copytruncate 是原子的，一行都不会少。
          fact: logrotate 的 copytruncate 可能丢掉轮转期间写入的日志。
          why: 复制和清空之间有时间差。
          check: copytruncate 轮转期间写入的日志会怎样？
          right: 可能丢失
          wrong: 全部保留
    stretch:
      en:
        probe: For log rotation, what is the trade-off between `copytruncate` and renaming the file?
        text: Copytruncate can lose lines written during the copy, while renaming needs the process to reopen its log.
        also:
          - Renaming and signalling is lossless; copytruncate needs no cooperation but has a gap.
        explanation: A descriptor follows the file, not its name.
      zh:
        probe: 做日志轮转时，`copytruncate` 和重命名文件各有什么利弊？
        text: copytruncate 可能丢掉复制期间写入的日志，重命名则需要进程重新打开文件。
        also:
          - rename 再发信号不丢日志；copytruncate 不用应用配合，但有空窗。
        explanation: 描述符跟着的是文件本身，而不是文件名。

  - slug: linux-high-load
    level: 3
    tags: [linux, performance, style-china-internet, style-big-tech]
    en:
      text: An eight-core Linux server shows a load average of 40, but its CPUs are mostly idle. What does that number mean, and how do you find the cause?
      model_answer: >-
        On Linux, the load average counts tasks that are running or waiting for a CPU, plus those in
        uninterruptible sleep, the D state. With idle CPUs, that points to tasks stuck on a disk or a network
        filesystem. I would confirm it with the blocked column and I/O wait in `vmstat`, and list the D-state
        threads with `ps`. Then `iostat -x` shows whether a device has high latency and a long queue, and
        `pidstat -d` or `iotop` shows who is driving it. I would also check swap activity, since a shortage of
        memory often shows up as disk load.
      hint: Load is a count of something. Of what, exactly?
      clarification: You have a shell on the machine with the usual tools, and it feels sluggish.
    zh:
      text: 一台八核的 Linux 服务器，平均负载是 40，CPU 却大部分空闲。这个数字是什么意思？你怎么找原因？
      model_answer: >-
        Linux 的平均负载统计的是正在运行或等待 CPU 的任务，再加上处于不可中断睡眠，也就是 D 状态的任务。CPU 空闲，就说明任务多半卡在磁盘或网络文件系统上。我会用 `vmstat` 的阻塞列和 iowait 来确认，再用 `ps` 列出 D 状态的线程。接着用 `iostat -x` 看是不是某块盘延迟高、队列长，用 `pidstat -d` 或 `iotop` 找出是谁在读写。还要看一下 swap 的活动，内存不足常常表现为磁盘压力。
      hint: 负载是在数某种东西的个数，到底数的是什么？
      clarification: 你可以登录这台机器，常用工具都有，机器明显很卡。
    key_points:
      - id: meaning
        weight: 3
        en:
          text: Linux load counts tasks in uninterruptible sleep as well as runnable ones.
          also:
            - Processes that are waiting for the disk count too.
            - Load average is R-state plus D-state tasks.
          wrong:
            - Linux load counts only tasks that are running or waiting for a CPU.
            - Linux load counts every process, including those in ordinary sleep.
          near:
            - Load is a number that needs interpreting.
          explanation: It measures demand on more than the processor.
          probe: How can forty tasks count towards it while the cores have nothing to do?
        zh:
          text: Linux 的负载既统计可运行的任务，也统计不可中断睡眠的任务。
          also:
            - 等磁盘的进程也算在里面。
            - load average 是 R 状态加 D 状态的任务数。
          wrong:
            - Linux 的负载只统计正在运行和等待 CPU 的任务。
            - Linux 的负载统计所有进程，普通睡眠的也算。
          near:
            - 负载这个数字需要结合情况来看。
          explanation: 它衡量的不只是对处理器的需求。
          probe: 核都闲着，怎么会有四十个任务被算进去？
      - id: blocked
        weight: 2
        en:
          text: Confirm it by checking I/O wait and listing the tasks in the D state.
          also:
            - See which processes are stuck waiting.
            - Look at b and wa in vmstat, and at the state column in ps.
          wrong:
            - I list the tasks in state S, since that means uninterruptible disk sleep.
            - The st figure in top shows the time spent waiting for the disk.
          near:
            - I would look at what the processes are doing.
          explanation: The blocked tasks show who is suffering and what they wait on.
          probe: How would you see which tasks make up the forty?
        zh:
          text: 查看 I/O 等待并列出 D 状态的任务来确认。
          also:
            - 看看哪些进程卡在等待上。
            - 看 vmstat 的 b 列和 wa，再看 ps 的状态列。
          wrong:
            - 我会列出 S 状态的任务，它表示不可中断的磁盘等待。
            - top 里的 st 就是等磁盘的时间。
          near:
            - 我会看看这些进程都在干什么。
          explanation: 从被阻塞的任务可以看出谁受了影响、在等什么。
          probe: 你怎么看出这四十个都是哪些任务？
      - id: device
        weight: 3
        en:
          text: Use `iostat` to find the slow device and `iotop` or `pidstat` to find the process using it.
          also:
            - Check which disk is overloaded and who is hammering it.
            - Look at await and queue size in iostat -x, then at per-process I/O.
          wrong:
            - iostat lists which process is issuing the disk requests.
            - df shows each device's latency and queue length.
          near:
            - The storage is worth a closer look.
          explanation: The tasks that wait are often not the ones causing the load.
          probe: You suspect storage. How do you narrow it down to a culprit?
        zh:
          text: 用 `iostat` 找出慢的设备，用 `iotop` 或 `pidstat` 找出读写它的进程。
          also:
            - 看哪块盘忙不过来，又是谁在猛读猛写。
            - 看 iostat -x 的 await 和队列长度，再看各进程的 IO。
          wrong:
            - iostat 会列出是哪个进程在发磁盘请求。
            - df 能显示每个设备的延迟和队列长度。
          near:
            - 存储这一块值得细看。
          explanation: 在等待的任务往往并不是制造压力的那个。
          probe: 你怀疑是存储的问题，怎么一步步找到元凶？
      - id: swap
        weight: 1
        en:
          text: Check for swapping, since memory pressure can cause the disk traffic.
          also:
            - The machine may be short of memory and paging.
            - Look at si and so in vmstat, and at major faults.
          wrong:
            - Swapping is purely CPU work, so it cannot cause disk load.
            - Any used swap space proves that the machine is swapping right now.
          near:
            - I would have a look at memory too.
          explanation: A faster disk would not fix that cause.
          probe: The disk is busy, but no application is reading or writing much. What could be using it?
        zh:
          text: 检查是否在换页，内存压力也会造成磁盘读写。
          also:
            - 机器可能内存不够，在用 swap。
            - 看 vmstat 的 si、so 和 major fault。
          wrong:
            - 换页纯粹是 CPU 的活，不会造成磁盘负载。
            - 只要 swap 有占用，就证明机器此刻正在换页。
          near:
            - 内存我也会看一眼。
          explanation: 如果是这个原因，换更快的盘也解决不了。
          probe: 磁盘很忙，却没有哪个应用在大量读写，会是什么在用它？
    misconceptions:
      - id: cpu-percent
        point: meaning
        en:
          text: Load average is CPU usage, so a high load means that more cores are needed.
          also:
            - A load of 40 means that the CPU is 40% busy.
          challenge: Then how could the figure ever reach 300 on an idle machine?
          correction: It is an average number of tasks, including those blocked in uninterruptible sleep.
        zh:
          text: 平均负载就是 CPU 使用率，负载高就该加核。
          also:
            - load 是 40，表示 CPU 用了 40%。
          challenge: 那在一台空闲的机器上，这个数字怎么可能到 300？
          correction: 它是任务数的平均值，包含处于不可中断睡眠的任务。
    traps:
      - id: load-windows
        weight: 1
        point: meaning
        en:
          text: The three load averages cover 1, 5 and 10 minutes.
          also:
            - Uptime gives you the last one, five and ten minutes.
          fact: The three load averages cover 1, 5 and 15 minutes.
          why: Comparing them shows whether load is rising or falling.
          check: What period does the third load average cover?
          right: Fifteen minutes
          wrong: Ten minutes
        zh:
          text: 三个平均负载对应 1、5、10 分钟。
          also:
            - uptime 给的是最近一分钟、五分钟和十分钟。
          fact: 三个平均负载对应 1、5、15 分钟。
          why: 对比它们可以看出负载的走势。
          check: 第三个平均负载对应多长时间？
          right: 15 分钟
          wrong: 10 分钟
      - id: load-per-core
        weight: 2
        point: meaning
        en:
          text: The load average is already divided by the number of cores.
          also:
            - It's per core, so 40 means forty tasks on each CPU.
          fact: The load average is a total for the whole machine.
          why: You compare it with the core count yourself.
          check: What load do eight busy threads produce on eight cores?
          right: About eight
          wrong: About one
        zh:
          text: 平均负载已经除以了核数。
          also:
            - 它是按单核算的，40 就是每个核上 40 个任务。
          fact: 平均负载是整台机器的总数。
          why: 需要自己拿它和核数比较。
          check: 八核机器上八个忙碌的线程，负载是多少？
          right: 约为 8
          wrong: 约为 1
      - id: kill-d-state
        weight: 2
        point: blocked
        en:
          text: kill -9 immediately removes any task in the D state.
          also:
            - If they're stuck in D, a kill -9 is sure to clear them at once.
          fact: A task in truly uninterruptible sleep survives SIGKILL until the wait ends.
          why: The signal stays pending, so fix the underlying I/O.
          check: When does SIGKILL affect a D-state task stuck on a local disk?
          right: Possibly only after the I/O
          wrong: Always as soon as sent
        zh:
          text: kill -9 能立即杀掉任何 D 状态的任务。
          also:
            - 卡在 D 状态的，kill -9 一下肯定马上就没了。
          fact: 真正不可中断的任务要到等待结束才响应 SIGKILL。
          why: 信号会一直挂起，所以要解决底层的 I/O 问题。
          check: SIGKILL 什么时候对卡在本地磁盘上的 D 状态任务生效？
          right: 可能要等 I/O 结束
          wrong: 一发出就必定生效
      - id: iowait-busy
        weight: 2
        point: blocked
        en:
          text: I/O wait is time when the CPU is too busy to run other work.
          also:
            - During iowait the core's tied up on the disk and can't take anything else.
          fact: I/O wait is idle CPU time with I/O outstanding.
          why: Any runnable task could use that time.
          check: What can a CPU do during I/O wait?
          right: Run any ready task
          wrong: Nothing until the I/O ends
        zh:
          text: iowait 期间 CPU 被占住，不能做别的事。
          also:
            - iowait 的时候这个核被磁盘拖着，接不了别的活。
          fact: iowait 是有 I/O 未完成时的 CPU 空闲时间。
          why: 任何可运行的任务都能用这段时间。
          check: iowait 期间 CPU 能做什么？
          right: 运行任何就绪任务
          wrong: 只能等 I/O 结束
      - id: zombies-load
        weight: 2
        point: meaning
        en:
          text: Zombie processes add to the load average.
          also:
            - A pile of zombies could be pushing the load up to forty.
          fact: Zombie processes add nothing to the load average.
          why: Only runnable and uninterruptible tasks are counted.
          check: How much load do forty zombies add?
          right: None at all
          wrong: About forty
        zh:
          text: 僵尸进程会计入平均负载。
          also:
            - 也可能是一堆僵尸进程把负载顶到了 40。
          fact: 僵尸进程不计入平均负载。
          why: 只有可运行和不可中断的任务才被统计。
          check: 40 个僵尸进程会增加多少负载？
          right: 不增加
          wrong: 约 40
      - id: util-saturated
        weight: 2
        point: device
        en:
          text: 100% util in iostat proves that an NVMe drive is saturated.
          also:
            - Util's at a hundred, so the SSD has nothing left to give.
          fact: 100% util only means that the device always had a request in progress.
          why: Parallel devices may take more, so check latency and queue length.
          check: What does iostat's %util measure?
          right: Time with requests in progress
          wrong: Share of maximum throughput
        zh:
          text: iostat 的 util 到 100% 就证明 NVMe 盘饱和了。
          also:
            - util 都一百了，这块 SSD 一点余量都没有了。
          fact: util 100% 只表示设备一直有请求在处理。
          why: 能并行的设备可能还有余量，要看延迟和队列。
          check: iostat 的 %util 衡量的是什么？
          right: 有请求在处理的时间
          wrong: 占最大吞吐的比例
      - id: socket-wait-load
        weight: 2
        point: meaning
        en:
          text: Threads blocked reading ordinary sockets add to the load average.
          also:
            - Threads waiting on a slow HTTP call sit in D and push up the load.
          fact: Threads blocked reading ordinary sockets sleep interruptibly and add no load.
          why: Network filesystems such as NFS are different and can cause the D state.
          check: Which state is a thread in while blocked in a socket recv?
          right: S, interruptible sleep
          wrong: D, uninterruptible sleep
        zh:
          text: 阻塞在普通 socket 读上的线程会计入负载。
          also:
            - 等慢 HTTP 调用的线程处于 D 状态，会把负载推高。
          fact: 阻塞在普通 socket 读上的线程是可中断睡眠，不计入负载。
          why: NFS 这类网络文件系统则不同，会造成 D 状态。
          check: 阻塞在 socket recv 上的线程是什么状态？
          right: S，可中断睡眠
          wrong: D，不可中断睡眠
    stretch:
      en:
        probe: One of those processes ignores `kill -9`. Why, and what can you do?
        text: A task in uninterruptible sleep acts on signals only when its kernel wait ends, so fix the underlying I/O.
        also:
          - It is in the D state; restore the disk or mount, or reboot.
        explanation: The signal stays pending, and `/proc/PID/stack` shows what it is waiting for.
      zh:
        probe: 其中一个进程连 `kill -9` 都杀不掉，为什么？你能做什么？
        text: 不可中断睡眠的任务要等内核里的等待结束才处理信号，得先解决底层的 I/O 问题。
        also:
          - 它处于 D 状态，只能恢复磁盘或挂载，或者重启。
        explanation: 信号会一直挂起，`/proc/PID/stack` 能看到它在等什么。

  - slug: linux-port-unreachable
    level: 3
    parent: linux-service-will-not-start
    tags: [linux, tcp, style-startup, style-enterprise, style-china-internet]
    en:
      text: A service answers `curl localhost:8080` on its own machine, but other machines cannot connect to it. How do you narrow down the cause?
      model_answer: >-
        First I check with `ss -ltnp` which address it listens on, because a socket bound to 127.0.0.1 is
        reachable only locally. Then I try from the client and read the error: an immediate refusal means that
        something answered and rejected it, while a timeout suggests dropped packets. Next I look at the
        firewalls, both nftables or iptables on the host and any cloud security group. If it is still unclear,
        I run `tcpdump` on the server: no incoming SYN means that the problem is on the way there, and a SYN
        with no reply means that it is on this host.
      hint: Work outwards from the process, and use the way in which it fails as evidence.
      clarification: The clients use the server's correct IP address, and no containers are involved.
    zh:
      text: 一个服务在本机用 `curl localhost:8080` 能访问，别的机器却连不上。你怎么一步步缩小范围？
      model_answer: >-
        我先用 `ss -ltnp` 看它监听在哪个地址上，绑定在 127.0.0.1 的话只有本机能访问。然后从客户端试连并看报错：立刻被拒绝，说明有东西回应并拒绝了它；超时则多半是包被丢了。接着查防火墙，包括本机的 nftables 或 iptables，以及云上的安全组。还不清楚就在服务器上用 `tcpdump` 抓包：没收到 SYN，问题在路上；收到了却没有回应，问题就在这台机器上。
      hint: 从进程开始往外查，把失败的方式也当作线索。
      clarification: 客户端用的是正确的服务器 IP，不涉及容器。
    key_points:
      - id: bind
        weight: 3
        en:
          text: Check with `ss` whether the service listens only on the loopback address.
          also:
            - It may be bound to 127.0.0.1 instead of 0.0.0.0.
            - Look at the bind address in netstat or ss -ltnp.
          wrong:
            - A socket bound to 127.0.0.1 accepts connections on every interface.
            - If ss shows 0.0.0.0 as the local address, the service is listening only locally.
          near:
            - I would check how the service is listening.
          explanation: Many servers default to loopback for safety.
          probe: Which setting of the service itself would produce exactly this symptom?
        zh:
          text: 用 `ss` 检查服务是不是只监听了回环地址。
          also:
            - 它可能绑的是 127.0.0.1，而不是 0.0.0.0。
            - 用 netstat 或 ss -ltnp 看 bind 地址。
          wrong:
            - 绑定 127.0.0.1 的 socket 会接受所有网卡上的连接。
            - ss 显示监听地址是 0.0.0.0，说明服务只监听本机。
          near:
            - 我会看看服务是怎么监听的。
          explanation: 很多服务出于安全考虑，默认只监听回环地址。
          probe: 服务自身的哪项设置会恰好造成这种现象？
      - id: error
        weight: 2
        en:
          text: A refusal means that the connection was actively rejected, while a timeout suggests dropped packets.
          also:
            - Refused usually means that nothing is listening, and hanging means that something blocks it.
            - An RST gives connection refused, and a DROP rule gives a timeout.
          wrong:
            - Connection refused means that the packets were silently dropped.
            - A connect timeout means that the host answered with a reset.
          near:
            - The client's error message is a useful clue.
          explanation: The kind of failure halves the search.
          probe: One client fails instantly, and another only after a long wait. What does each tell you?
        zh:
          text: 连接被拒绝说明对方主动回绝，超时则多半是包被丢弃。
          also:
            - 被拒绝一般是没人监听，一直卡着是被拦了。
            - 收到 RST 是 connection refused，被 DROP 则是 timeout。
          wrong:
            - 连接被拒绝，说明包被静默丢弃了。
            - 连接超时，说明对方主机回了一个 RST。
          near:
            - 客户端的报错是有用的线索。
          explanation: 失败的方式能把排查范围缩小一半。
          probe: 一个客户端立刻失败，另一个等了很久才失败，各说明什么？
      - id: firewall
        weight: 2
        en:
          text: Check the host firewall and any cloud security group for the port.
          also:
            - The port may not be open in the firewall.
            - Inspect the iptables or nftables rules and the network ACLs.
          wrong:
            - The localhost curl works, which proves that the firewall allows the port from outside.
            - Opening the security group overrides any iptables rule on the host.
          near:
            - Something in between might be getting in the way.
          explanation: Loopback traffic is normally allowed, so a local test proves nothing about them.
          probe: The service is set up correctly and the machines can ping each other. What could stand between them?
        zh:
          text: 检查本机防火墙和云安全组是否放行了这个端口。
          also:
            - 可能是防火墙没开这个端口。
            - 查 iptables、nftables 规则和网络 ACL。
          wrong:
            - 本机 curl 能通，就证明防火墙对外放行了这个端口。
            - 安全组一放行，主机上的 iptables 规则就不起作用了。
          near:
            - 中间可能有东西挡着。
          explanation: 回环流量通常都被放行，本机测试说明不了这些规则的情况。
          probe: 服务配置没错，两台机器也能互相 ping 通，中间还可能隔着什么？
      - id: capture
        weight: 2
        en:
          text: Capture with `tcpdump` to see whether the packets arrive and are answered.
          also:
            - Watch the traffic on the server while the client tries.
            - Look for the SYN and the SYN-ACK in a packet capture.
          wrong:
            - If tcpdump on the server sees no SYN, the application is rejecting it.
            - A SYN captured on the server with no reply shows that the security group blocked it inbound.
          near:
            - Looking at the packets can settle it.
          explanation: It shows on which side of the network card the fault lies.
          probe: Every setting looks right. How do you get direct evidence of how far the attempt gets?
        zh:
          text: 用 `tcpdump` 抓包，看数据包是否到达、是否得到回应。
          also:
            - 客户端连接的同时，在服务器上看流量。
            - 抓包看有没有 SYN 和 SYN-ACK。
          wrong:
            - 服务端 tcpdump 看不到 SYN，说明是应用拒绝了它。
            - 服务端抓到 SYN 却没有回应，说明它被安全组的入站规则拦了。
          near:
            - 看一下数据包就能有结论。
          explanation: 它能说明故障在网卡的哪一侧。
          probe: 所有配置看起来都对，怎么拿到直接证据，知道这次连接走到了哪一步？
    misconceptions:
      - id: ping-proves
        point: firewall
        en:
          text: If ping works, the network and the firewall are fine.
          also:
            - A successful ping shows that the port is reachable.
          challenge: Which port does ping use?
          correction: Ping uses ICMP, which has no ports. A firewall can allow it and still block TCP 8080.
        zh:
          text: 只要 ping 得通，网络和防火墙就没问题。
          also:
            - 能 ping 通就说明端口是通的。
          challenge: ping 用的是哪个端口？
          correction: ping 用的是 ICMP，没有端口。防火墙可以放行它，同时拦住 TCP 8080。
    traps:
      - id: tcpdump-after-firewall
        weight: 2
        point: capture
        en:
          text: tcpdump sees incoming packets only after iptables accepts them.
          also:
            - The SYN shows up in the capture, so the host firewall let it through.
          fact: tcpdump sees incoming packets before iptables filters them.
          why: A captured SYN may still be dropped by the INPUT chain.
          check: Where does tcpdump see an incoming packet?
          right: Before the INPUT chain
          wrong: After the INPUT chain
        zh:
          text: tcpdump 只能看到被 iptables 放行的入站包。
          also:
            - 抓到了 SYN，就说明本机防火墙放它过了。
          fact: tcpdump 在 iptables 过滤之前就能看到入站包。
          why: 抓到的 SYN 仍可能被 INPUT 链丢弃。
          check: tcpdump 在哪个位置看到入站包？
          right: INPUT 链之前
          wrong: INPUT 链之后
      - id: loopback-timeout
        weight: 2
        point: error
        en:
          text: With no firewall, a loopback-only service makes remote clients time out.
          also:
            - If it's just bound to localhost, outside connections hang with no answer.
          fact: With no firewall, a loopback-only service makes remote clients get a refusal.
          why: The kernel finds no matching listener and sends a reset.
          check: With no firewall, what does a remote client get from a loopback-only service?
          right: A refusal
          wrong: A timeout
        zh:
          text: 没有防火墙时，只监听回环的服务会让远程客户端超时。
          also:
            - 只绑了 localhost 的话，外面连过来会一直卡着没回应。
          fact: 没有防火墙时，只监听回环的服务会让远程连接被拒绝。
          why: 内核找不到匹配的监听，就回一个 RST。
          check: 没有防火墙，远程连接只监听回环的服务会得到什么？
          right: 连接被拒绝
          wrong: 连接超时
      - id: refusal-rules-out-firewall
        weight: 2
        point: error
        en:
          text: Connection refused rules out a firewall.
          also:
            - Firewalls only ever drop, so a refusal has to be the service.
          fact: Connection refused can come from a firewall's REJECT rule.
          why: It is a DROP rule that produces a timeout.
          check: What can a firewall block look like to the client?
          right: A refusal or a timeout
          wrong: Only ever a timeout
        zh:
          text: 连接被拒绝就可以排除防火墙。
          also:
            - 防火墙只会丢包，被拒绝肯定是服务的问题。
          fact: 连接被拒绝也可能来自防火墙的 REJECT 规则。
          why: 造成超时的是 DROP 规则。
          check: 被防火墙拦住时，客户端会看到什么？
          right: 拒绝或者超时
          wrong: 只可能是超时
      - id: security-group-stateless
        weight: 1
        point: firewall
        en:
          text: AWS security groups need an outbound rule for replies.
          also:
            - The security group is stateless, so I must open the return traffic too.
          fact: AWS security groups allow replies to permitted connections automatically.
          why: They are stateful, unlike network ACLs.
          check: How does an AWS security group treat replies to an allowed connection?
          right: Allows them automatically
          wrong: Requires a separate rule
        zh:
          text: AWS 安全组需要为回包单独配出站规则。
          also:
            - 安全组是无状态的，回程流量也得放行。
          fact: AWS 安全组会自动放行已允许连接的回包。
          why: 它是有状态的，和网络 ACL 不同。
          check: AWS 安全组怎么处理已允许连接的回包？
          right: 自动放行
          wrong: 需要单独的规则
      - id: iptables-last-wins
        weight: 2
        point: firewall
        en:
          text: In iptables, the last matching rule wins.
          also:
            - I append an ACCEPT at the end, and it overrides the earlier DROP rule.
          fact: In an iptables chain, the first matching ACCEPT or DROP decides.
          why: An ACCEPT appended after a matching DROP is not reached.
          check: Which wins when a matching DROP rule precedes a matching ACCEPT?
          right: The DROP
          wrong: The ACCEPT
        zh:
          text: iptables 以最后匹配的规则为准。
          also:
            - 在末尾追加一条 ACCEPT，就盖过前面那条 DROP 规则了。
          fact: iptables 的链里以最先匹配的 ACCEPT 或 DROP 为准。
          why: 追加在匹配的 DROP 之后的 ACCEPT 根本走不到。
          check: 匹配的 DROP 规则排在匹配的 ACCEPT 前面，哪条生效？
          right: DROP
          wrong: ACCEPT
      - id: expose-publishes
        weight: 2
        en:
          text: A Dockerfile's EXPOSE publishes the port on the host.
          also:
            - It's got EXPOSE 8080, so other machines can reach the container.
          fact: A Dockerfile's EXPOSE only declares the port.
          why: Publishing takes -p or -P when the container starts.
          check: What makes a bridged container's port reachable on the host's address?
          right: The -p option
          wrong: The EXPOSE line
        zh:
          text: Dockerfile 的 EXPOSE 会把端口发布到宿主机。
          also:
            - 写了 EXPOSE 8080，别的机器就能访问容器了。
          fact: Dockerfile 的 EXPOSE 只是声明端口。
          why: 发布端口要在启动容器时用 -p 或 -P。
          check: 怎样才能通过宿主机地址访问桥接容器的端口？
          right: 启动时加 -p
          wrong: 写上 EXPOSE
      - id: app-sends-synack
        weight: 1
        point: capture
        en:
          text: The application sends the SYN-ACK when it calls accept.
          also:
            - I see a SYN-ACK, so the app's code must have accepted the connection.
          fact: The kernel sends the SYN-ACK for a listening socket.
          why: A handshake can finish even while the application is hung.
          check: What sends the SYN-ACK?
          right: The kernel by itself
          wrong: The application's accept call
        zh:
          text: SYN-ACK 是应用调用 accept 时发出的。
          also:
            - 看到了 SYN-ACK，说明应用代码已经接受了连接。
          fact: 监听 socket 的 SYN-ACK 由内核发出。
          why: 即使应用卡死，握手也可能完成。
          check: SYN-ACK 是怎么发出的？
          right: 内核自动发出
          wrong: 应用 accept 时发出
    stretch:
      en:
        probe: The server has two network interfaces. A SYN arrives on the second, the service is listening and no firewall rule matches, yet the client gets no reply. What do you suspect?
        text: The route back to the client uses the other interface, so the reply goes astray or reverse-path filtering drops the SYN.
        also:
          - It is asymmetric routing; check ip route get and rp_filter, and add a policy route.
        explanation: By default Linux routes a reply by its destination, not by the interface on which the request arrived.
      zh:
        probe: 服务器有两块网卡，SYN 从第二块进来了，服务在监听，也没有防火墙规则拦它，客户端却收不到回应。你怀疑什么？
        text: 回客户端的路由走的是另一块网卡，回包发错了方向，或者 SYN 被反向路径过滤丢弃了。
        also:
          - 这是非对称路由，用 ip route get 确认，检查 rp_filter，再配策略路由。
        explanation: Linux 默认按目的地址为回包选路，不看请求是从哪块网卡进来的。

  - slug: linux-too-many-open-files
    level: 4
    tags: [linux, systemd, style-big-tech, style-china-internet, style-enterprise]
    en:
      text: After a few days, a systemd service starts logging "Too many open files". A colleague raised `ulimit -n` and edited `limits.conf`, to no effect. How do you diagnose it and fix it properly?
      model_answer: >-
        Limits belong to each process and are inherited when it starts, so I read the real one from
        `/proc/PID/limits`. A shell's ulimit and `limits.conf` apply to login sessions, not to system
        services, which need `LimitNOFILE` in the unit and a restart. Before raising it, I list the
        descriptors with `lsof` or in `/proc/PID/fd` and group them by type, remembering that sockets count
        too. If the number climbs steadily regardless of traffic, it is a leak, and a higher limit only delays
        the failure. Many sockets in CLOSE_WAIT, for example, mean that the application is not closing
        connections that its peers have closed.
      hint: 'There are two questions: why the change did nothing, and whether it was the right change.'
      clarification: The process is still running, and other services on the machine are fine.
    zh:
      text: 一个 systemd 服务运行几天后开始报“Too many open files”。同事调大了 `ulimit -n`，也改了 `limits.conf`，都没有效果。你怎么诊断并彻底解决？
      model_answer: >-
        限制是属于每个进程的，启动时继承而来，所以我先从 `/proc/PID/limits` 看实际生效的值。shell 的 ulimit 和 `limits.conf` 只作用于登录会话，管不到系统服务，要在 unit 里设置 `LimitNOFILE` 并重启。调大之前，先用 `lsof` 或 `/proc/PID/fd` 列出描述符并按类型统计，socket 也算在内。如果数量和流量无关、一直在涨，那就是泄漏，调高上限只是推迟故障。比如大量 CLOSE_WAIT，就说明对端已经关闭，应用却没有关连接。
      hint: 这里有两个问题：改动为什么没生效，以及这个改动本身对不对。
      clarification: 进程还在运行，这台机器上的其他服务都正常。
    key_points:
      - id: effective
        weight: 2
        en:
          text: Limits are per process, so read the effective one in `/proc/PID/limits`.
          also:
            - Check what the running process really has, not what your shell has.
            - Query its RLIMIT_NOFILE with prlimit.
          wrong:
            - ulimit -n in my shell shows the limit that the service is running with.
            - The open-file limit is one pool that all of a user's processes share.
          near:
            - I would confirm what the limit really is.
          explanation: A process keeps the limits that it inherited unless they are changed explicitly.
          probe: Your shell says 65535. How do you know what applies to the service?
        zh:
          text: 限制是按进程的，要从 `/proc/PID/limits` 查看实际生效的值。
          also:
            - 要看运行中的进程实际是多少，而不是你的 shell 是多少。
            - 用 prlimit 查它的 RLIMIT_NOFILE。
          wrong:
            - 在我的 shell 里执行 ulimit -n，看到的就是服务的限制。
            - 打开文件数的限制是同一用户的所有进程共用的一个总额。
          near:
            - 我会先确认限制到底是多少。
          explanation: 除非被显式修改，进程会一直沿用继承来的限制。
          probe: 你的 shell 显示 65535，怎么知道这个服务用的是多少？
      - id: unit
        weight: 3
        en:
          text: A systemd service ignores `limits.conf`, so set `LimitNOFILE` in its unit and restart it.
          also:
            - Raise the limit in the service file instead.
            - pam_limits covers only login sessions; use a drop-in with LimitNOFILE.
          wrong:
            - A system service does read limits.conf, but only after a reboot.
            - The unit setting for open files is LimitNPROC.
          near:
            - Services get their limits in their own way.
          explanation: System services do not normally go through PAM.
          probe: If the limit really is too low, where must it be changed?
        zh:
          text: systemd 服务不读取 `limits.conf`，要在 unit 里设置 `LimitNOFILE` 并重启。
          also:
            - 应该在 service 文件里调大上限。
            - pam_limits 只管登录会话，要加一个带 LimitNOFILE 的 drop-in。
          wrong:
            - 系统服务会读 limits.conf，只是要重启机器才生效。
            - unit 里控制打开文件数的配置是 LimitNPROC。
          near:
            - 服务的限制有它自己的来源。
          explanation: 系统服务通常不经过 PAM。
          probe: 如果上限确实太低，必须在哪里修改？
      - id: inspect
        weight: 2
        en:
          text: List the process's descriptors by type with `lsof` or `/proc/PID/fd`.
          also:
            - See what it has open, whether files, sockets or pipes.
            - Group the lsof -p output, and look for sockets in CLOSE_WAIT.
          wrong:
            - df -i lists the descriptors that each process has open.
            - /proc/PID/task has one entry for each open descriptor.
          near:
            - It helps to know what the process is holding.
          explanation: The most common kind points to the code responsible.
          probe: How do you learn what is using up the allowance?
        zh:
          text: 用 `lsof` 或 `/proc/PID/fd` 按类型列出进程的描述符。
          also:
            - 看看它打开的都是什么，文件、socket 还是管道。
            - 对 lsof -p 的输出做统计，看有没有大量 CLOSE_WAIT。
          wrong:
            - df -i 会列出每个进程打开的描述符。
            - /proc/PID/task 下每个条目对应一个打开的描述符。
          near:
            - 知道进程占着些什么会有帮助。
          explanation: 数量最多的那一类会指向有问题的代码。
          probe: 你怎么知道额度都被什么用掉了？
      - id: leak
        weight: 3
        en:
          text: A count that keeps climbing is a descriptor leak, which a higher limit only postpones.
          also:
            - The code is not closing something, and that has to be fixed.
            - If fd usage grows with uptime rather than load, it is a leak.
          wrong:
            - If the count climbs without end, a higher limit cures it permanently.
            - The kernel closes idle descriptors after a while, so a leak clears itself.
          near:
            - It is telling that this takes a few days to appear.
          explanation: Real demand rises and falls with traffic.
          probe: It takes days to fail, under steady traffic. What does that say about raising the limit?
        zh:
          text: 数量持续上涨就是描述符泄漏，调高上限只能推迟问题。
          also:
            - 代码里有东西没关，得改代码。
            - fd 数随运行时间而不是负载增长，就是 leak。
          wrong:
            - 数量一直涨的话，调高上限就能彻底解决。
            - 内核过一阵会关掉空闲的描述符，泄漏会自己消失。
          near:
            - 过几天才出现，这一点很值得注意。
          explanation: 真实的需求会随流量起落。
          probe: 流量平稳，却要过几天才出问题，这对调高上限的做法意味着什么？
    misconceptions:
      - id: live-ulimit
        point: effective
        en:
          text: Running ulimit in a shell changes the limit for processes that are already running.
          also:
            - The ulimit command sets a limit for the whole system.
          challenge: Which processes are descended from that shell?
          correction: It affects only that shell and what it starts afterwards. `prlimit` can change a running process.
        zh:
          text: 在 shell 里执行 ulimit，会改变已经在运行的进程的限制。
          also:
            - ulimit 设置的是整个系统的上限。
          challenge: 哪些进程是从这个 shell 派生出来的？
          correction: 它只影响这个 shell 和它之后启动的进程，运行中的进程要用 `prlimit` 修改。
    traps:
      - id: sockets-excluded
        weight: 2
        point: inspect
        en:
          text: Sockets do not count towards the open-file limit.
          also:
            - That limit's only about files on disk; connections are separate.
          fact: Sockets count towards the open-file limit.
          why: So do pipes and epoll instances, since all are descriptors.
          check: What counts towards the open-file limit?
          right: Files, sockets and pipes
          wrong: Only files on disk
        zh:
          text: socket 不计入打开文件数的限制。
          also:
            - 这个限制只管磁盘文件，连接是另算的。
          fact: socket 也计入打开文件数的限制。
          why: 管道和 epoll 实例也一样，它们都是描述符。
          check: 哪些东西计入打开文件数的限制？
          right: 文件、socket 和管道
          wrong: 只有磁盘上的文件
      - id: close-wait-peer
        weight: 2
        point: leak
        en:
          text: CLOSE_WAIT means that the peer has not closed its end.
          also:
            - Those CLOSE_WAITs are us waiting for the other side to hang up.
          fact: CLOSE_WAIT means that the peer has closed and the local application has not.
          why: A growing number points to a missing close in our code.
          check: Who still has to close a socket in CLOSE_WAIT?
          right: The local application
          wrong: The remote peer
        zh:
          text: CLOSE_WAIT 表示对端还没关闭连接。
          also:
            - 这些 CLOSE_WAIT 是我们在等对方断开。
          fact: CLOSE_WAIT 表示对端已关闭，本地应用还没关。
          why: 数量持续增长，说明我们的代码漏了 close。
          check: CLOSE_WAIT 的 socket 还在等谁关闭？
          right: 本地应用
          wrong: 对端应用
      - id: time-wait-fds
        weight: 2
        point: leak
        en:
          text: Closed sockets in TIME_WAIT use the process's descriptors.
          also:
            - All the TIME_WAITs are eating up our file handles.
          fact: Closed sockets in TIME_WAIT use no descriptors.
          why: Only a small kernel record remains after close.
          check: How many descriptors does a closed socket in TIME_WAIT hold?
          right: None
          wrong: One
        zh:
          text: 已关闭、处于 TIME_WAIT 的 socket 会占用进程的描述符。
          also:
            - 文件句柄都被那些 TIME_WAIT 吃掉了。
          fact: 已关闭、处于 TIME_WAIT 的 socket 不占描述符。
          why: close 之后只剩内核里的一条小记录。
          check: 已关闭的 TIME_WAIT socket 占几个描述符？
          right: 零个
          wrong: 一个
      - id: hard-enforced
        weight: 2
        point: effective
        en:
          text: Opening files fails only at the hard limit.
          also:
            - The soft limit is just a warning, and the hard one stops you.
          fact: Opening files fails at the soft limit.
          why: The hard limit is the ceiling for raising the soft one.
          check: At which limit does open start failing?
          right: The soft limit
          wrong: The hard limit
        zh:
          text: 到了硬限制，打开文件才会失败。
          also:
            - 软限制只是警告，硬限制才真拦你。
          fact: 到了软限制，打开文件就会失败。
          why: 硬限制是软限制能调到的上限。
          check: 到达哪个限制时 open 开始失败？
          right: 软限制
          wrong: 硬限制
      - id: file-max-per-process
        weight: 2
        point: effective
        en:
          text: fs.file-max sets each process's descriptor limit.
          also:
            - Bump file-max with sysctl and the service's own limit goes up.
          fact: fs.file-max limits open files across the whole system.
          why: The process's RLIMIT_NOFILE is separate.
          check: What does fs.file-max limit?
          right: The system-wide total
          wrong: Each single process
        zh:
          text: fs.file-max 设置的是每个进程的描述符上限。
          also:
            - 用 sysctl 调大 file-max，服务自己的上限就跟着高了。
          fact: fs.file-max 限制的是整个系统的打开文件数。
          why: 进程的 RLIMIT_NOFILE 是另一回事。
          check: fs.file-max 限制的是什么？
          right: 全系统的总数
          wrong: 单个进程的数量
      - id: reload-applies
        weight: 2
        point: unit
        en:
          text: daemon-reload applies a new LimitNOFILE to the running process.
          also:
            - Edit the unit, daemon-reload, and it takes effect with no restart.
          fact: A new LimitNOFILE applies when the service next starts.
          why: Systemd sets limits when it launches the process.
          check: When does a changed LimitNOFILE take effect?
          right: At the next service start
          wrong: Right after daemon-reload
        zh:
          text: daemon-reload 会把新的 LimitNOFILE 应用到运行中的进程。
          also:
            - 改完 unit 执行 daemon-reload 就生效了，不用重启。
          fact: 新的 LimitNOFILE 在服务下次启动时才生效。
          why: systemd 是在启动进程时设置限制的。
          check: 修改后的 LimitNOFILE 什么时候生效？
          right: 服务下次启动时
          wrong: daemon-reload 一执行
      - id: lsof-exact
        weight: 1
        point: inspect
        en:
          text: The number of lsof -p lines equals the descriptor count.
          also:
            - lsof piped to wc gives exactly the figure that the limit applies to.
          fact: lsof -p also lists things that are not descriptors.
          why: Mapped libraries and the working directory appear too, so count /proc/PID/fd.
          check: Which gives the exact descriptor count?
          right: Entries in /proc/PID/fd
          wrong: Lines from lsof -p
        zh:
          text: lsof -p 的行数就等于描述符的数量。
          also:
            - lsof 接个 wc，得到的正好就是受限制的那个数。
          fact: lsof -p 还会列出不是描述符的条目。
          why: 映射的库和工作目录也在其中，所以要数 /proc/PID/fd。
          check: 哪个是准确的描述符数量？
          right: /proc/PID/fd 的条目数
          wrong: lsof -p 的行数
    stretch:
      en:
        probe: While it is out of descriptors, why might the server also spin at 100% CPU?
        text: Accept keeps failing while the connection stays queued, so the event loop wakes again at once.
        also:
          - The listening socket stays readable after EMFILE, which makes a busy loop.
        explanation: Servers pause accepting, or keep a spare descriptor to accept and close with.
      zh:
        probe: 描述符用完的时候，这个服务为什么还可能把 CPU 跑到 100%？
        text: accept 一直失败而连接仍在队列里，事件循环就会立刻再次被唤醒。
        also:
          - EMFILE 之后监听 socket 仍然可读，形成 busy loop。
        explanation: 服务端通常会暂停接受连接，或者预留一个描述符用来接受后立即关闭。

  - slug: linux-dropped-connections
    level: 5
    tags: [linux, tcp, performance, style-big-tech, style-china-internet]
    en:
      text: At peak, some connections to a busy Linux proxy take exactly a second longer to establish, or sometimes several whole seconds, though average CPU is low and the application logs nothing. Where in the host could packets be getting lost, and how would you prove which place it is?
      model_answer: >-
        Delays of whole seconds are the signature of SYN retransmission, so handshake packets are being
        dropped before the application sees them. I would check each queue by its own counter, during a peak.
        For the accept queue, `nstat` shows ListenOverflows and `ss -lnt` shows its depth against the backlog,
        which somaxconn caps. For connection tracking, I compare the entry count with its maximum and look for
        "table full" in the kernel log. Lower down, `ethtool -S` and `softnet_stat` reveal drops at the
        network card, or one core saturated with softirqs. I change only the limit whose counter rises along
        with the delays.
      hint: Those particular durations are a clue. Then follow a packet from the wire to the application.
      clarification: The host has a stateful firewall, and the network up to it has been ruled out.
    zh:
      text: 高峰期，连到一台繁忙的 Linux 代理的部分连接要多花整整一秒才能建立，有时是整整几秒，而平均 CPU 不高，应用也没有任何日志。包可能丢在这台主机的哪些地方？你怎么证明是哪一处？
      model_answer: >-
        整秒的延迟是 SYN 重传的典型特征，说明握手包在应用看到之前就被丢了。我会在高峰期逐个查看各个队列自己的计数器。全连接队列看 `nstat` 的 ListenOverflows，再用 `ss -lnt` 对比队列长度和 backlog，后者受 somaxconn 限制。连接跟踪要对比当前条目数和上限，并在内核日志里找“table full”。再往下，`ethtool -S` 和 `softnet_stat` 能看出网卡丢包，或者某个核被软中断打满。哪个计数器和延迟同步上涨，我才调整哪一项。
      hint: 延迟的时长本身就是线索，然后跟着一个包从网线走到应用。
      clarification: 主机上有带状态的防火墙，到达主机之前的网络已经排除。
    key_points:
      - id: retransmit
        weight: 2
        en:
          text: Handshake delays of whole seconds indicate dropped SYNs being retransmitted.
          also:
            - The first handshake packet is lost, and the client tries again a second later.
            - It matches the initial retransmission timeout, an RTO of one second.
          wrong:
            - The extra second is Nagle's algorithm holding back the SYN.
            - The whole-second delay comes from TCP slow start during the handshake.
          near:
            - Such round numbers are a clue in themselves.
          explanation: The application cannot log a connection that it has not been given.
          probe: Why would the delays cluster at those values rather than spread out?
        zh:
          text: 握手出现整秒的延迟，说明 SYN 被丢弃后发生了重传。
          also:
            - 第一个握手包丢了，客户端一秒后重发。
            - 这和一秒的初始重传超时 RTO 相吻合。
          wrong:
            - 多出的一秒是 Nagle 算法把 SYN 攒着没发。
            - 整秒的延迟来自握手阶段的 TCP 慢启动。
          near:
            - 延迟这么整齐，本身就是线索。
          explanation: 还没交给应用的连接，应用自然无从记录。
          probe: 延迟为什么集中在这些值上，而不是分散的？
      - id: accept
        weight: 3
        en:
          text: A full accept queue drops new connections, which the ListenOverflows counter shows.
          also:
            - The application is not accepting fast enough, and the backlog overflows.
            - Compare Recv-Q in ss -lnt with the backlog and somaxconn.
          wrong:
            - The accept queue holds half-open connections that still await the final ACK.
            - When the accept queue is full, accept returns an error that the application can log.
          near:
            - The listening socket has queues worth checking.
          explanation: A brief stall in accepting is enough to fill a short queue.
          probe: Where do established connections wait for the application, and how would you see trouble there?
        zh:
          text: 全连接队列满了会丢弃新连接，可以从 ListenOverflows 计数器看出来。
          also:
            - 应用 accept 不够快，backlog 溢出了。
            - 用 ss -lnt 看 Recv-Q，对比 backlog 和 somaxconn。
          wrong:
            - 全连接队列里放的是还在等最后一个 ACK 的连接。
            - 全连接队列满了，accept 会返回错误，应用可以记日志。
          near:
            - 监听 socket 的队列值得查一下。
          explanation: 只要 accept 短暂停顿，就足以填满一个短队列。
          probe: 已建立的连接在哪里等待应用？那里出了问题你怎么看出来？
      - id: conntrack
        weight: 3
        en:
          text: A full connection-tracking table drops new flows and says so in the kernel log.
          also:
            - The firewall has run out of room to remember connections.
            - Compare nf_conntrack_count with nf_conntrack_max, and check dmesg.
          wrong:
            - When the conntrack table is full, new flows simply pass through untracked.
            - A full conntrack table is reported in the proxy's own log, not the kernel's.
          near:
            - Connection tracking is another thing that I would look at.
          explanation: Closed connections keep their entries for a while, so short ones fill it quickly.
          probe: No rule blocks this traffic. How could the firewall still be responsible?
        zh:
          text: 连接跟踪表满了会丢弃新连接，并在内核日志里留下记录。
          also:
            - 防火墙没有地方再记录新的连接了。
            - 对比 nf_conntrack_count 和 nf_conntrack_max，再看 dmesg。
          wrong:
            - conntrack 表满了，新连接只是不被跟踪，照样放行。
            - conntrack 表满会记在代理自己的日志里，内核日志里没有。
          near:
            - 连接跟踪我也会看一下。
          explanation: 已关闭的连接还会占用条目一段时间，短连接很快就能把表填满。
          probe: 没有任何规则拦截这些流量，防火墙为什么仍可能是原因？
      - id: receive
        weight: 2
        en:
          text: Packets can be dropped at the network card when one core cannot keep up with softirqs.
          also:
            - One CPU handles all the network interrupts, and the receive buffer overflows.
            - Check ring drops in ethtool -S, softnet_stat and per-core softirq time.
          wrong:
            - Low average CPU rules out any core being saturated with softirqs.
            - The network card buffers without limit, so a slow core adds delay but no drops.
          near:
            - The lower layers could be involved too.
          explanation: An average over many cores hides one that is saturated.
          probe: What could lose packets before they reach TCP or the firewall at all?
        zh:
          text: 某个核处理不过来软中断时，包会在网卡处被丢弃。
          also:
            - 网络中断都压在一个 CPU 上，接收缓冲区溢出了。
            - 看 ethtool -S 的 ring buffer 丢包、softnet_stat 和各核的 softirq。
          wrong:
            - 平均 CPU 不高，就可以排除有核被软中断打满。
            - 网卡的缓冲没有上限，核再慢也只是延迟，不会丢包。
          near:
            - 更底层也可能有问题。
          explanation: 多核的平均值会掩盖单个核的饱和。
          probe: 在到达 TCP 和防火墙之前，还有什么会丢包？
    misconceptions:
      - id: somaxconn-alone
        point: accept
        en:
          text: Raising somaxconn alone enlarges the accept queue of the running server.
          also:
            - Setting the sysctl is enough, whatever backlog the application asks for.
          challenge: What does the number that the application passes to `listen` do?
          correction: The size is the smaller of the two, and is set when `listen` is called.
        zh:
          text: 只要调大 somaxconn，运行中的服务的全连接队列就会变大。
          also:
            - 改一下 sysctl 就够了，和应用设置的 backlog 无关。
          challenge: 应用传给 `listen` 的那个数字起什么作用？
          correction: 队列大小取两者中较小的，并且在调用 `listen` 时确定。
    traps:
      - id: overflow-resets
        weight: 2
        point: accept
        en:
          text: By default, Linux resets connections when the accept queue is full.
          also:
            - On overflow the client gets an RST straight away.
          fact: By default, Linux silently drops handshake packets when the accept queue is full.
          why: The client retransmits, which causes the whole-second delays.
          check: What does Linux do by default with a SYN when the accept queue is full?
          right: Drops it silently
          wrong: Answers with a reset
        zh:
          text: 全连接队列满时，Linux 默认会重置连接。
          also:
            - 一溢出，客户端马上就收到 RST。
          fact: 全连接队列满时，Linux 默认静默丢弃握手包。
          why: 客户端只能重传，于是出现整秒的延迟。
          check: 全连接队列满时，Linux 默认怎么处理 SYN？
          right: 静默丢弃
          wrong: 回复 RST
      - id: recvq-sendq
        weight: 2
        point: accept
        en:
          text: For a listening socket, ss shows the current queue length in Send-Q.
          also:
            - Send-Q is how many are waiting, and Recv-Q is the backlog limit.
          fact: For a listening socket, ss shows the current queue length in Recv-Q.
          why: Send-Q shows the backlog limit.
          check: What does Recv-Q show for a listening socket?
          right: Connections awaiting accept
          wrong: The backlog limit
        zh:
          text: 对监听 socket，ss 的 Send-Q 是当前队列长度。
          also:
            - Send-Q 是正在排队的数量，Recv-Q 是 backlog 上限。
          fact: 对监听 socket，ss 的 Recv-Q 是当前队列长度。
          why: Send-Q 显示的是 backlog 上限。
          check: 监听 socket 的 Recv-Q 表示什么？
          right: 等待 accept 的连接数
          wrong: backlog 的上限
      - id: syn-backlog-accept
        weight: 2
        point: accept
        en:
          text: tcp_max_syn_backlog sets the size of the accept queue.
          also:
            - To fit more established connections waiting for accept, I raise tcp_max_syn_backlog.
          fact: The listen backlog, capped by somaxconn, sizes the accept queue.
          why: tcp_max_syn_backlog concerns half-open connections.
          check: Which sysctl caps the accept queue?
          right: somaxconn
          wrong: tcp_max_syn_backlog
        zh:
          text: tcp_max_syn_backlog 决定全连接队列的大小。
          also:
            - 想让更多已建立的连接排队等 accept，就调大 tcp_max_syn_backlog。
          fact: 全连接队列的大小由 listen 的 backlog 决定，并受 somaxconn 限制。
          why: tcp_max_syn_backlog 管的是半连接。
          check: 哪个内核参数限制全连接队列？
          right: somaxconn
          wrong: tcp_max_syn_backlog
      - id: cookies-fix-accept
        weight: 2
        point: accept
        en:
          text: SYN cookies prevent drops from a full accept queue.
          also:
            - Turn on syncookies and accept-queue overflows go away.
          fact: SYN cookies help only with a full SYN queue.
          why: Completed connections still need room in the accept queue.
          check: What do SYN cookies do for a full accept queue?
          right: The drops continue
          wrong: The drops stop
        zh:
          text: SYN cookie 能避免全连接队列满造成的丢包。
          also:
            - 开了 syncookies，全连接队列溢出就没了。
          fact: SYN cookie 只能缓解半连接队列满的问题。
          why: 完成握手的连接仍然需要全连接队列有空位。
          check: 全连接队列满时，开启 SYN cookie 会怎样？
          right: 照样丢包
          wrong: 不再丢包
      - id: initial-rto
        weight: 1
        point: retransmit
        en:
          text: Linux first retransmits a SYN after 200 milliseconds by default.
          also:
            - A lost SYN is retried at 200 ms, so a full second means several losses.
          fact: Linux first retransmits a SYN after one second by default.
          why: The 200 ms figure is the minimum timeout once round trips are measured.
          check: When is a lost SYN first retransmitted by default?
          right: After one second
          wrong: After 200 milliseconds
        zh:
          text: Linux 默认在 200 毫秒后第一次重传 SYN。
          also:
            - SYN 丢了 200 毫秒就重试，一整秒说明丢了好几次。
          fact: Linux 默认在 1 秒后第一次重传 SYN。
          why: 200 毫秒是测出 RTT 之后的最小超时。
          check: 丢失的 SYN 默认多久后第一次重传？
          right: 1 秒后
          wrong: 200 毫秒后
      - id: tcpdump-sees-ring-drops
        weight: 2
        point: receive
        en:
          text: tcpdump on the server shows packets dropped at the network card.
          also:
            - The capture sees everything on the wire, even what the ring buffer dropped.
          fact: tcpdump on the server misses packets dropped at the network card.
          why: Those drops happen before capture, so read ethtool -S.
          check: Where do receive-ring drops show up?
          right: In the card's counters
          wrong: In the server's tcpdump
        zh:
          text: 服务端的 tcpdump 能看到在网卡处丢掉的包。
          also:
            - 抓包能看到线上的所有包，ring buffer 丢的也能看到。
          fact: 服务端的 tcpdump 看不到在网卡处丢掉的包。
          why: 这些丢包发生在抓包点之前，要看 ethtool -S。
          check: 接收环形缓冲区的丢包在哪里能看到？
          right: 网卡的计数器里
          wrong: 服务端的抓包里
      - id: conntrack-freed-on-close
        weight: 1
        point: conntrack
        en:
          text: A conntrack entry disappears as soon as its connection closes.
          also:
            - The table only holds open connections, so short ones can't fill it.
          fact: A conntrack entry lingers until a timeout after its connection closes.
          why: Many short connections can therefore fill the table.
          check: When is a normally closed connection's conntrack entry removed?
          right: After a timeout
          wrong: Immediately on close
        zh:
          text: 连接一关闭，conntrack 条目就消失。
          also:
            - 表里只有还开着的连接，短连接撑不满它。
          fact: 连接关闭后，conntrack 条目还要保留到超时。
          why: 所以大量短连接也能把表占满。
          check: 正常关闭的连接，conntrack 条目什么时候删除？
          right: 超时之后
          wrong: 关闭时立即
    stretch:
      en:
        probe: None of those counters moves. How would you get the kernel to tell you where it drops a packet?
        text: Trace the kfree_skb tracepoint with perf, bpftrace or dropwatch.
        also:
          - Use eBPF to record the stack or the drop reason for each dropped packet.
        explanation: Since Linux 5.17 that tracepoint also carries a reason code.
      zh:
        probe: 这些计数器都没有变化，怎么让内核告诉你包是在哪里丢的？
        text: 用 perf、bpftrace 或 dropwatch 跟踪 kfree_skb 这个跟踪点。
        also:
          - 用 eBPF 记录每次丢包的调用栈或 drop reason。
        explanation: Linux 5.17 起，这个跟踪点还会带上丢包原因。
