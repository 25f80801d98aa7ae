topic: delivery
questions:
  - slug: delivery-ci-and-cd
    level: 1
    tags: [ci-cd, style-startup, style-enterprise]
    en:
      text: What do continuous integration, continuous delivery and continuous deployment each mean, and what does a team gain from them?
      model_answer: >-
        Continuous integration means that everyone merges small changes into the main branch often, and each
        one is built and tested automatically. Continuous delivery goes further: every change that passes is
        packaged and ready to release, and a person decides when it goes out. Continuous deployment removes
        that manual step, so a passing change goes to production by itself. The gain is fast feedback and
        lower risk, because a problem shows up within minutes, in a small change that is easy to understand
        and to undo.
      hint: Follow one commit to production, and note where a person is involved.
      clarification: I am asking about the practices, not about a particular tool.
    zh:
      text: 持续集成、持续交付和持续部署分别是什么意思？团队能从中得到什么？
      model_answer: >-
        持续集成是大家频繁地把小改动合入主干，每次都自动构建和测试。持续交付更进一步，每个通过的改动都被打包好、随时可以发布，什么时候上线由人来决定。持续部署连这一步人工也去掉了，通过检查的改动会自动上线。好处是反馈快、风险低，问题几分钟内就会暴露，而且出在一个很小的改动里，容易定位，也容易撤回。
      hint: 跟着一次提交走到线上，留意哪些地方需要人参与。
      clarification: 问的是这些实践本身，不是某个具体的工具。
    key_points:
      - id: integration
        weight: 3
        en:
          text: Continuous integration merges changes often, and builds and tests each one automatically.
          also:
            - Every push runs the build and the tests.
            - CI keeps the trunk green with frequent merges and automated checks.
          wrong:
            - Continuous integration means merging everyone's branches once, just before the release.
            - Continuous integration means automatically pushing each commit to production.
          near:
            - Continuous integration is about how a team works on shared code.
          explanation: Conflicts and breakages are found while they are small.
          probe: In a team that does this well, what happens when a developer finishes a small change?
        zh:
          text: 持续集成是频繁合并改动，并自动构建和测试每一次改动。
          also:
            - 每次 push 都会自动跑构建和测试。
            - CI 靠频繁合入和自动化检查让主干保持可用。
          wrong:
            - 持续集成是在发版之前把所有人的分支集中合并一次。
            - 持续集成就是把每次提交自动推到生产环境。
          near:
            - 持续集成讲的是团队怎么在同一份代码上协作。
          explanation: 冲突和故障在还很小的时候就会被发现。
          probe: 在做得好的团队里，开发者完成一个小改动之后会发生什么？
      - id: delivery
        weight: 2
        en:
          text: Continuous delivery keeps every passing change ready to release, with a person deciding when.
          also:
            - You could ship at any time by pressing a button.
            - The pipeline produces a releasable artefact behind a manual approval.
          wrong:
            - Continuous delivery sends every passing change to production with no human decision.
            - Continuous delivery means handing the source to operations, who build and test it manually.
          near:
            - Continuous delivery goes a step beyond integration.
          explanation: Releasing becomes a decision rather than a project.
          probe: A team is able to ship at any moment but chooses to on Tuesdays. Which practice is that, and why?
        zh:
          text: 持续交付让每个通过的改动都随时可发布，由人决定何时上线。
          also:
            - 任何时候点一下按钮就能上线。
            - pipeline 产出可发布的制品，上线前有人工审批。
          wrong:
            - 持续交付是每个通过的改动都直接上生产，不用人来决定。
            - 持续交付是把源码交给运维，由他们手工构建和测试。
          near:
            - 持续交付比持续集成更进一步。
          explanation: 发布从一项工程变成了一个决定。
          probe: 一个团队随时都能上线，但选择每周二上，这属于哪一种？为什么？
      - id: deployment
        weight: 2
        en:
          text: Continuous deployment releases every passing change to production automatically.
          also:
            - If the tests pass, it goes live with nobody approving it.
            - There is no manual gate before production.
          wrong:
            - Continuous deployment is the one where a person approves each production release.
            - Continuous deployment is automatic only as far as staging, and production stays manual.
          near:
            - Continuous deployment is the last of the three stages.
          explanation: It relies on good tests and monitoring in place of approval.
          probe: What distinguishes the last of the three from the second?
        zh:
          text: 持续部署会把每个通过的改动自动发布到生产环境。
          also:
            - 测试过了就直接上线，不用人批准。
            - 上 production 之前没有人工卡点。
          wrong:
            - 持续部署是每次上生产都要有人审批的那一种。
            - 持续部署只自动部署到预发，生产还是手动发。
          near:
            - 持续部署是三者中的最后一个阶段。
          explanation: 它靠完善的测试和监控来代替审批。
          probe: 三者中的最后一个和第二个区别在哪里？
      - id: feedback
        weight: 2
        en:
          text: Small, frequent changes give fast feedback and make each release less risky.
          also:
            - You find problems early, when they are easy to fix.
            - Small batches shorten lead time and simplify rollback.
          wrong:
            - The gain is that changes pile up into big releases, which are safer.
            - Frequent small releases make it harder to tell which change caused a fault.
          near:
            - Teams that work this way tend to like it.
          explanation: A small change leaves few places for a fault to hide.
          probe: Why would shipping ten times a day be safer than once a quarter?
        zh:
          text: 小而频繁的改动带来快速反馈，也降低了每次发布的风险。
          also:
            - 问题发现得早，就容易修。
            - 小批量缩短了 lead time，回滚也简单。
          wrong:
            - 好处是能把改动攒成大版本，发布更安全。
            - 发布越小越频繁，越难查出是哪个改动出的问题。
          near:
            - 这么做的团队一般都觉得不错。
          explanation: 改动小，问题就没什么地方可藏。
          probe: 一天上线十次，为什么会比一个季度一次更安全？
    misconceptions:
      - id: tool-is-ci
        point: integration
        en:
          text: Having a build server means that you do continuous integration, even with branches that last for months.
          also:
            - CI just means installing Jenkins.
          challenge: When would two such branches first be tested together?
          correction: The practice is merging frequently. A server only automates the checks.
        zh:
          text: 只要有构建服务器就是持续集成，哪怕分支几个月才合一次。
          also:
            - CI 就是装一个 Jenkins。
          challenge: 这样的两个分支，第一次放在一起测试是什么时候？
          correction: 这项实践的核心是频繁合并，服务器只是把检查自动化了。
    traps:
      - id: green-bug-free
        weight: 2
        point: feedback
        en:
          text: A green pipeline proves that a change has no bugs.
          also:
            - Once CI passes, we know nothing can break in production.
          fact: A green pipeline shows that a change passed the existing checks.
          why: Untested behaviour can still fail, so monitoring and rollback matter.
          check: What does a green pipeline establish?
          right: The existing checks passed
          wrong: The change is bug-free
        zh:
          text: 流水线通过就证明改动没有 bug。
          also:
            - 只要 CI 绿了，线上就肯定不会出问题。
          fact: 流水线通过只说明改动通过了现有的检查。
          why: 没测到的行为仍可能出错，所以还需要监控和回滚。
          check: 流水线通过能说明什么？
          right: 现有检查都过了
          wrong: 改动里没有 bug
      - id: ci-build-only
        weight: 2
        point: integration
        en:
          text: Continuous integration covers compiling, and automated tests start with continuous delivery.
          also:
            - CI only builds the thing; running tests belongs to the CD part.
          fact: Continuous integration covers both building and automated testing.
          why: Tests are what show that the merged changes work together.
          check: Which practice first brings in automated tests?
          right: Continuous integration
          wrong: Continuous delivery
        zh:
          text: 持续集成只管编译，自动化测试从持续交付才开始。
          also:
            - CI 只负责打包，跑测试是 CD 那边的事。
          fact: 持续集成既包括构建，也包括自动化测试。
          why: 有测试才知道合在一起的改动能不能正常工作。
          check: 自动化测试是从哪个环节开始的？
          right: 持续集成
          wrong: 持续交付
      - id: delivery-needs-deployment
        weight: 2
        point: delivery
        en:
          text: Continuous deployment is a prerequisite for continuous delivery.
          also:
            - You get to deployment first, and delivery is the more advanced level on top.
          fact: Continuous delivery is a prerequisite for continuous deployment.
          why: Changes must be releasable before you can release them automatically.
          check: Which of the two CD practices builds on the other?
          right: Deployment builds on delivery
          wrong: Delivery builds on deployment
        zh:
          text: 持续部署是持续交付的前提。
          also:
            - 先做到持续部署，再往上一级才是持续交付。
          fact: 持续交付是持续部署的前提。
          why: 改动先得随时可发布，才谈得上自动发布。
          check: 两种 CD 之间，哪个以哪个为基础？
          right: 部署以交付为基础
          wrong: 交付以部署为基础
      - id: deployment-skips-tests
        weight: 3
        point: deployment
        en:
          text: Continuous deployment ships every commit, whether or not its tests pass.
          also:
            - With deployment there is no gate at all, even a red build goes live.
          fact: Continuous deployment ships only changes that pass the automated checks.
          why: It removes the manual approval and relies on the automated gates.
          check: What happens to a failing commit under continuous deployment?
          right: It is stopped
          wrong: It goes live
        zh:
          text: 持续部署会发布每个提交，不管测试过没过。
          also:
            - 持续部署就是完全没有卡点，构建红了也照样上线。
          fact: 持续部署只发布通过了自动检查的改动。
          why: 它去掉的是人工审批，靠的正是自动化卡点。
          check: 持续部署下，测试失败的提交会怎样？
          right: 被拦下
          wrong: 照常上线
      - id: nightly-is-ci
        weight: 2
        point: integration
        en:
          text: Continuous integration's builds are triggered nightly rather than by each change.
          also:
            - CI is basically a scheduled job that builds the day's commits overnight.
          fact: Continuous integration builds and tests on each change.
          why: Feedback in minutes points at the change that broke things.
          check: What triggers a build in continuous integration?
          right: Each pushed change
          wrong: A nightly schedule
        zh:
          text: 持续集成的构建是每晚定时触发，而不是随改动触发。
          also:
            - CI 说白了就是个定时任务，夜里把当天的提交构建一遍。
          fact: 持续集成在每次改动时都构建和测试。
          why: 几分钟内有反馈，才能直接定位到出问题的改动。
          check: 持续集成的构建由什么触发？
          right: 每次推送的改动
          wrong: 每晚的定时任务
      - id: delivery-manual-steps
        weight: 2
        point: delivery
        en:
          text: In continuous delivery, the deployment steps themselves are carried out by hand.
          also:
            - With delivery, someone still logs in to the servers and copies the files over.
          fact: In continuous delivery, deployment is automated and a person only triggers it.
          why: A release should be a routine push of a button.
          check: What is manual in continuous delivery?
          right: The decision to release
          wrong: The deployment steps
        zh:
          text: 持续交付里，部署步骤本身是手工完成的。
          also:
            - 持续交付还是得有人登上服务器，把包拷过去。
          fact: 持续交付里，部署是自动化的，人只负责触发。
          why: 发布应该就是按一下按钮的常规操作。
          check: 持续交付里，哪部分由人来做？
          right: 决定何时发布
          wrong: 执行部署步骤
      - id: deployed-is-visible
        weight: 1
        point: deployment
        en:
          text: Continuous deployment forces every merged feature to be visible to users immediately.
          also:
            - If you deploy continuously, there is no way to hide half-finished work from customers.
          fact: Continuous deployment can ship a feature hidden behind a flag.
          why: Deploying code and exposing a feature are separate decisions.
          check: Under continuous deployment, when do users see a merged feature?
          right: Whenever the team enables it
          wrong: Necessarily when it deploys
        zh:
          text: 持续部署下，合入的功能必须立刻对用户可见。
          also:
            - 一旦持续部署，做了一半的功能就没法对用户藏着了。
          fact: 持续部署可以把功能藏在开关后面上线。
          why: 部署代码和开放功能是两个独立的决定。
          check: 持续部署下，用户什么时候看到合入的功能？
          right: 可以等团队打开开关
          wrong: 必然在部署完成时
    stretch:
      en:
        probe: How can you merge every day when a feature takes a month to finish?
        text: Hide the unfinished work behind a feature flag.
        also:
          - Ship it switched off with a toggle, and turn it on later.
        explanation: Deploying code and releasing a feature become separate steps.
      zh:
        probe: 一个功能要做一个月，怎么还能每天合并？
        text: 用功能开关把没做完的部分藏起来。
        also:
          - 加 feature flag，先关着上线，之后再打开。
        explanation: 这样部署代码和发布功能就成了两件事。

  - slug: delivery-build-once
    level: 2
    parent: delivery-ci-and-cd
    tags: [ci-cd, style-enterprise, style-startup]
    en:
      text: A pipeline rebuilds the application from the branch for each environment, with that environment's settings baked in, and tags it `latest`. What can go wrong, and how would you do it?
      model_answer: >-
        The main danger is that production runs something that was never tested, because the branch, a
        dependency or the base image can change between builds. I would build once, store the artefact in a
        registry, and promote that same artefact through each environment. Settings and secrets are supplied
        at deployment, through environment variables or mounted configuration, so that the artefact stays
        identical. And I would identify it by an immutable version, such as the commit hash or digest, rather
        than `latest`. Then I always know what is running, and rolling back is just deploying the previous
        version.
      hint: Ask what passing in staging proves about production.
      clarification: Assume a container image that goes through test, staging and production.
    zh:
      text: 一条流水线为每个环境都从分支重新构建一次应用，把该环境的配置打进去，再标记为 `latest`。这会出什么问题？你会怎么做？
      model_answer: >-
        最大的风险是线上跑的东西从没被测试过，因为两次构建之间，分支、依赖或基础镜像都可能变化。我会只构建一次，把制品存进仓库，再把同一个制品逐个环境地晋级。配置和密钥在部署时通过环境变量或挂载的配置提供，制品本身保持不变。标识上用提交哈希或摘要这类不可变的版本，不用 `latest`。这样随时知道线上跑的是什么，回滚也只是重新部署上一个版本。
      hint: 想想在预发环境通过了，对生产环境能证明什么。
      clarification: 假设制品是容器镜像，要经过测试、预发和生产三个环境。
    key_points:
      - id: drift
        weight: 2
        en:
          text: Separate builds can differ, so production may run something that was never tested.
          also:
            - A dependency or the branch can change between the two builds.
            - Rebuilds may not be reproducible, so staging proves little.
          wrong:
            - Rebuilding only wastes time, since the branch name pins exactly what gets built.
            - Passing tests in staging also validates the separate build made for production.
          near:
            - Building several times has its downsides.
          explanation: The same command does not guarantee the same bytes.
          probe: Staging was built on Monday and production on Wednesday. Why might only one of them work?
        zh:
          text: 多次构建的结果可能不同，线上跑的可能是没测过的东西。
          also:
            - 两次构建之间，依赖或者分支可能变了。
            - rebuild 不一定可复现，预发的验证就没意义了。
          wrong:
            - 重复构建只是浪费时间，分支名已经锁定了构建的内容。
            - 预发测试通过，也就验证了给生产单独构建的那个包。
          near:
            - 构建好几次是有弊端的。
          explanation: 相同的命令并不保证产出相同的内容。
          probe: 预发是周一构建的，生产是周三构建的，为什么可能只有一个能用？
      - id: promote
        weight: 3
        en:
          text: Build once and promote the same artefact through every environment.
          also:
            - Ship exactly the package that you tested.
            - Push one immutable image to the registry and promote it.
          wrong:
            - Promoting an artefact means merging into the next environment's branch and building again there.
            - Building once means once for each environment, with a fresh build for production.
          near:
            - I would tidy up how releases move between environments.
          explanation: Each stage then adds confidence in the very thing that will run.
          probe: What should move from staging to production?
        zh:
          text: 只构建一次，把同一个制品晋级到各个环境。
          also:
            - 测的是哪个包，上线的就是哪个包。
            - 把一个不可变的 image 推到制品库，逐级 promote。
          wrong:
            - 制品晋级就是合到下一个环境的分支，再构建一次。
            - 只构建一次是指每个环境一次，生产要重新打包。
          near:
            - 我会理一理版本在各环境之间怎么流转。
          explanation: 这样每个阶段验证的都是最终要运行的那个东西。
          probe: 从预发到生产，传过去的应该是什么？
      - id: config
        weight: 2
        en:
          text: Supply each environment's configuration at deployment rather than at build time.
          also:
            - Keep the settings outside the package.
            - Inject config and secrets through environment variables or a config service.
          wrong:
            - Baking each environment's settings in as build arguments keeps the image identical everywhere.
            - Settings have to be compiled in, because a container cannot receive them at start-up.
          near:
            - Each environment has its own settings to look after.
          explanation: It also keeps secrets out of the registry.
          probe: Each environment has a different database address. Where does that go?
        zh:
          text: 各环境的配置在部署时提供，而不是在构建时打进去。
          also:
            - 配置放在包的外面。
            - 通过环境变量或配置中心注入 config 和密钥。
          wrong:
            - 用构建参数把各环境的配置打进去，镜像就处处一样了。
            - 配置只能编译进去，因为容器启动时没法传配置。
          near:
            - 每个环境都有自己的配置要管。
          explanation: 这也让密钥不会进入制品库。
          probe: 每个环境的数据库地址都不一样，它应该放在哪里？
      - id: version
        weight: 2
        en:
          text: Identify artefacts by an immutable version or digest, so that releases can be traced and rolled back.
          also:
            - Tag it with the commit instead of latest.
            - Pin the deployment to a git SHA or an image digest.
          wrong:
            - The `latest` tag identifies one fixed image, so it is enough for tracing releases.
            - Tagging by branch name gives each build an immutable identifier.
          near:
            - How you name artefacts is worth thinking about.
          explanation: A moving tag names different things at different times.
          probe: You must go back to yesterday's release. How do you know exactly what that was?
        zh:
          text: 用不可变的版本号或摘要标识制品，发布才能追溯和回滚。
          also:
            - 用提交号打标签，不要用 latest。
            - 部署时固定 git SHA 或镜像 digest。
          wrong:
            - '`latest` 对应一个固定的镜像，用来追溯发布足够了。'
            - 用分支名打 tag，每次构建就有了不可变的标识。
          near:
            - 制品怎么命名值得想一想。
          explanation: 会变动的标签在不同时间指的是不同的东西。
          probe: 必须退回昨天的版本，你怎么确切地知道那是哪一个？
    misconceptions:
      - id: same-commit
        point: drift
        en:
          text: Building the same commit twice always gives the same artefact.
          also:
            - If the code has not changed, rebuilding is safe.
          challenge: What does the build download that is not in your repository?
          correction: Unpinned dependencies, base images and tools can all change between builds.
        zh:
          text: 同一个提交构建两次，得到的制品一定相同。
          also:
            - 代码没变，重新构建就是安全的。
          challenge: 构建过程中会下载哪些不在你仓库里的东西？
          correction: 没有锁定的依赖、基础镜像和工具，都可能在两次构建之间变化。
    traps:
      - id: latest-is-newest
        weight: 2
        point: version
        en:
          text: A registry automatically points `latest` at the most recently pushed image.
          also:
            - Whatever tag you push, latest moves to it, since it means the newest.
          fact: '`latest` is an ordinary tag that moves only when someone pushes it.'
          why: It is just the default name and may point at an old image.
          check: What happens to `latest` when you push only `v2`?
          right: It stays where it was
          wrong: It moves to the new image
        zh:
          text: 镜像仓库会自动让 `latest` 指向最新推送的镜像。
          also:
            - 不管推的是什么 tag，latest 都会跟过去，它就是最新的意思。
          fact: '`latest` 只是普通的 tag，有人推送它才会变。'
          why: 它只是默认的名字，完全可能指向旧镜像。
          check: 只推送 `v2` 时，`latest` 会怎样？
          right: 还指向原来的镜像
          wrong: 改为指向新镜像
      - id: version-tags-immutable
        weight: 2
        point: version
        en:
          text: Docker version tags are inherently immutable.
          also:
            - Once it is tagged 1.4.2, Docker itself stops anyone pushing over it.
          fact: Docker tags can be overwritten unless the registry is set to forbid it.
          why: Only a digest is tied to the content by construction.
          check: Which image reference is immutable by construction?
          right: The digest
          wrong: The version tag
        zh:
          text: Docker 的版本号 tag 天生不可变。
          also:
            - 打上 1.4.2 以后，Docker 自己就不让别人覆盖了。
          fact: 除非仓库设置了禁止，Docker 的 tag 都可以被覆盖。
          why: 只有 digest 天然和内容绑定。
          check: 哪种镜像引用天然不可变？
          right: digest
          wrong: 版本号 tag
      - id: delete-secret-layer
        weight: 2
        point: config
        en:
          text: Deleting a secret in a later Dockerfile step removes it from the image.
          also:
            - I copy the key in and rm it in the next RUN, so it is gone.
          fact: A secret deleted in a later step remains in the earlier image layer.
          why: Anyone who can pull the image can extract it.
          check: Where is a copied secret after a later step deletes it?
          right: Still in the earlier layer
          wrong: Gone from every layer
        zh:
          text: 在 Dockerfile 后面的步骤删掉密钥，镜像里就没有它了。
          also:
            - 密钥先 COPY 进去，下一条 RUN 里 rm 掉就干净了。
          fact: 后面步骤删掉的密钥仍留在前面的镜像层里。
          why: 能拉镜像的人都能把它提取出来。
          check: 拷进镜像的密钥被后续步骤删除后，它在哪里？
          right: 还在前面的层里
          wrong: 所有层里都没了
      - id: retag-changes-digest
        weight: 1
        point: promote
        en:
          text: Adding a new tag to an image changes its digest.
          also:
            - When you retag it for prod, the image gets a different SHA.
          fact: Adding a new tag to an image leaves its digest unchanged.
          why: The digest hashes the manifest, and a tag merely points to it.
          check: What happens to an image's digest when you add a tag?
          right: It stays the same
          wrong: It gets a new value
        zh:
          text: 给镜像加一个新 tag 会改变它的 digest。
          also:
            - 重新打成生产的 tag，镜像的 SHA 就变了。
          fact: 给镜像加新 tag 不会改变它的 digest。
          why: digest 是 manifest 的哈希，tag 只是指向它。
          check: 加一个 tag 后，镜像的 digest 会怎样？
          right: 保持不变
          wrong: 变成新值
      - id: push-triggers-rollout
        weight: 2
        point: version
        en:
          text: Kubernetes restarts running pods when a new image is pushed to their tag.
          also:
            - Push over latest and the Deployment notices and rolls by itself.
          fact: Kubernetes starts a rollout when the Deployment's pod template changes.
          why: Pods pull only at container start, so a reused tag can leave mixed versions.
          check: What do running pods do when their tag is overwritten?
          right: Keep the old image
          wrong: Restart with the new image
        zh:
          text: 同一个 tag 推了新镜像，Kubernetes 就会重启运行中的 Pod。
          also:
            - 覆盖一下 latest，Deployment 自己会发现并滚动更新。
          fact: Deployment 的 Pod 模板变了，Kubernetes 才会滚动更新。
          why: 容器启动时才拉镜像，复用 tag 可能造成版本混跑。
          check: tag 被覆盖后，运行中的 Pod 会怎样？
          right: 继续跑旧镜像
          wrong: 用新镜像重启
      - id: lockfile-pins-all
        weight: 2
        point: drift
        en:
          text: An application's dependency lockfile also pins the base image and system packages.
          also:
            - We commit package-lock, so even the base image cannot change between builds.
          fact: An application's lockfile pins only that package manager's dependencies.
          why: Base image tags and system packages can still move between builds.
          check: What does `package-lock.json` pin?
          right: Only the npm dependencies
          wrong: The base image as well
        zh:
          text: 应用的依赖锁文件也会锁定基础镜像和系统包。
          also:
            - 我们提交了 package-lock，连基础镜像都不会变。
          fact: 应用的锁文件只锁定对应包管理器的依赖。
          why: 基础镜像的 tag 和系统包在两次构建之间仍可能变化。
          check: '`package-lock.json` 锁定了什么？'
          right: 只有 npm 依赖
          wrong: 还包括基础镜像
      - id: env-live-update
        weight: 1
        point: config
        en:
          text: Editing a ConfigMap updates environment variables in running containers.
          also:
            - Change the ConfigMap and the pods' env vars refresh without a restart.
          fact: Environment variables from a ConfigMap are set when the container starts.
          why: The container must be restarted to see the new values.
          check: When does a container's environment pick up a ConfigMap edit?
          right: At its next start
          wrong: While it keeps running
        zh:
          text: 修改 ConfigMap 会更新运行中容器的环境变量。
          also:
            - ConfigMap 一改，Pod 里的环境变量不用重启就刷新了。
          fact: 来自 ConfigMap 的环境变量在容器启动时就确定了。
          why: 要重启容器才能拿到新值。
          check: 容器的环境变量什么时候反映 ConfigMap 的修改？
          right: 下次启动时
          wrong: 运行期间自动生效
    stretch:
      en:
        probe: How could production verify that an image really came from your pipeline?
        text: Sign the image in the pipeline, and verify the signature and provenance before deployment.
        also:
          - Enforce signed attestations with an admission policy.
        explanation: A digest proves that the content is unchanged, but not who built it.
      zh:
        probe: 生产环境怎么验证一个镜像确实出自你们的流水线？
        text: 在流水线里给镜像签名，部署之前校验签名和来源证明。
        also:
          - 用 cosign 签名，再通过 admission 策略强制校验。
        explanation: 摘要只能证明内容没变，证明不了是谁构建的。

  - slug: delivery-rollout-strategies
    level: 3
    parent: delivery-build-once
    tags: [ci-cd, deployment, style-big-tech, style-china-internet, style-enterprise]
    en:
      text: Compare rolling, blue-green and canary releases. What does each cost, and how does each behave when the new version turns out to be bad?
      model_answer: >-
        A rolling release replaces instances a few at a time, so it needs little spare capacity, but undoing
        it means another slow roll. Blue-green starts a complete second environment and switches the traffic
        over, which gives an almost instant rollback for double the capacity, though everyone meets the bug at
        once. A canary sends a small share of real traffic to the new version, and widens only if its errors
        and latency match the old one's, so few users are hurt. In all three, both versions use the same data,
        so schema and API changes must stay backward compatible.
      hint: For each one, count the machines, the users affected and the minutes needed to undo it.
      clarification: It is a stateless web service with one shared database.
    zh:
      text: 比较一下滚动发布、蓝绿发布和金丝雀发布。它们各有什么成本？新版本有问题时，各自的表现如何？
      model_answer: >-
        滚动发布一次替换几个实例，几乎不需要额外资源，但撤回也得再慢慢滚一遍。蓝绿发布先起一整套新环境再切流量，用双倍的资源换来几乎瞬间的回滚，不过所有用户会同时碰到问题。金丝雀发布先给新版本一小部分真实流量，错误率和延迟不比旧版差才继续放量，受影响的用户很少。三种方式下新旧版本用的都是同一份数据，所以表结构和接口的变更必须向后兼容。
      hint: 对每一种方式，算一算需要多少机器、影响多少用户、撤回要多久。
      clarification: 这是一个无状态的 Web 服务，共用一个数据库。
    key_points:
      - id: rolling
        weight: 2
        en:
          text: A rolling release replaces instances gradually, needing little extra capacity but rolling back slowly.
          also:
            - Update a few servers at a time until they are all done.
            - It swaps pods in batches, and rollback is another rollout.
          wrong:
            - A rolling release stops all the old instances and then starts the new ones.
            - A rolling release needs a full second fleet, but rolls back instantly.
          near:
            - Rolling releases are a very common default.
          explanation: The old instances are gone by the time the release finishes.
          probe: You have almost no spare machines and cannot have downtime. How does the release proceed, and what is the drawback?
        zh:
          text: 滚动发布逐步替换实例，几乎不需要额外资源，但回滚慢。
          also:
            - 一次更新几台，直到全部换完。
            - 分批替换 Pod，rollback 等于再发布一次。
          wrong:
            - 滚动发布是先停掉所有旧实例，再启动新实例。
            - 滚动发布需要一整套备用机器，但能瞬间回滚。
          near:
            - 滚动发布是很常见的默认做法。
          explanation: 发布结束时，旧实例已经不存在了。
          probe: 几乎没有多余的机器，又不能停机，发布该怎么进行？缺点是什么？
      - id: blue-green
        weight: 3
        en:
          text: Blue-green switches traffic between two full environments, giving instant rollback at double the capacity.
          also:
            - Keep the old set running, and flip back if anything goes wrong.
            - Cut over at the load balancer, with the idle stack on standby.
          wrong:
            - Blue-green upgrades the same servers in place, so it needs no extra capacity.
            - Rolling back blue-green means rebuilding the old environment, so it is the slowest.
          near:
            - Blue-green has its own cost to consider.
          explanation: Going back is a routing change rather than a deployment.
          probe: You must be able to undo a release within seconds. How, and at what price?
        zh:
          text: 蓝绿发布在两套完整环境之间切换流量，用双倍资源换取即时回滚。
          also:
            - 旧的那套先留着，出问题就切回去。
            - 在负载均衡上做 cutover，另一套 standby。
          wrong:
            - 蓝绿发布是在同一批机器上原地升级，不需要额外资源。
            - 蓝绿发布回滚得重建旧环境，所以是最慢的。
          near:
            - 蓝绿发布也有它的成本要考虑。
          explanation: 回退只是改路由，而不是重新部署。
          probe: 要求几秒钟内就能撤回一次发布，怎么做？代价是什么？
      - id: canary
        weight: 3
        en:
          text: A canary sends a small share of traffic to the new version and widens only if its metrics hold.
          also:
            - Try it on a few users first and watch for errors.
            - Progressive delivery limits the blast radius, gated on error rate and latency.
          wrong:
            - A canary runs only in staging with synthetic traffic, so real users never reach it.
            - A canary starts by sending most traffic to the new version, keeping a sliver on the old.
          near:
            - A canary is the cautious way to do it.
          explanation: Real traffic finds faults that tests miss.
          probe: Some bugs appear only under real traffic. How do you find them while hurting as few people as possible?
        zh:
          text: 金丝雀发布先给新版本少量流量，指标正常才继续放量。
          also:
            - 先让一小部分用户试用，观察有没有报错。
            - 灰度放量控制影响面，按错误率和延迟决定是否继续。
          wrong:
            - 金丝雀只在预发环境跑模拟流量，真实用户碰不到。
            - 金丝雀是一上来就把大部分流量给新版本，只留一点给旧版本。
          near:
            - 金丝雀是比较谨慎的做法。
          explanation: 真实流量能发现测试漏掉的问题。
          probe: 有些问题只在真实流量下出现，怎么在影响最少人的前提下发现它们？
      - id: compatible
        weight: 2
        en:
          text: Old and new versions share the data, so changes must be backward compatible.
          also:
            - The old code has to keep working with the new database.
            - Use expand and contract for schema changes.
          wrong:
            - The load balancer keeps the versions apart, so breaking schema changes are safe.
            - Only the new version has to understand the new schema during a rollout.
          near:
            - The database deserves some thought during a release.
          explanation: Switching the code back does not switch the data back.
          probe: The new version renames a column. What does that do to your way back?
        zh:
          text: 新旧版本共用数据，所以变更必须向后兼容。
          also:
            - 旧代码要能在新的表结构上继续工作。
            - schema 变更用先扩展、后收缩的方式。
          wrong:
            - 负载均衡把新旧版本隔开了，不兼容的表结构变更也没事。
            - 发布期间只要新版本能适配新表结构就行。
          near:
            - 发布的时候数据库也得考虑。
          explanation: 代码切回去了，数据并不会跟着回去。
          probe: 新版本给一个列改了名，这对你的退路有什么影响？
    misconceptions:
      - id: undoes-data
        point: compatible
        en:
          text: Switching back to the old environment undoes everything, including database changes.
          also:
            - With blue-green, rollback is always safe.
          challenge: What happens to the rows that the new version wrote in the meantime?
          correction: Only the traffic moves back. Data and schema changes remain.
        zh:
          text: 切回旧环境就能撤销一切，包括数据库的变更。
          also:
            - 用了蓝绿发布，回滚总是安全的。
          challenge: 这期间新版本写入的那些数据会怎么样？
          correction: 切回去的只是流量，数据和表结构的变更都还在。
    traps:
      - id: k8s-auto-rollback
        weight: 2
        point: rolling
        en:
          text: A Kubernetes Deployment rolls back automatically when its new pods fail.
          also:
            - If the readiness probes fail, plain Kubernetes reverts to the last revision by itself.
          fact: A Kubernetes Deployment stalls and reports failure when its new pods fail.
          why: Rollback takes `kubectl rollout undo` or another tool.
          check: What does a plain Deployment do when new pods never become ready?
          right: Stalls the rollout
          wrong: Reverts the rollout
        zh:
          text: 新 Pod 起不来时，Kubernetes Deployment 会自动回滚。
          also:
            - 就绪探针一直不过，原生 K8s 自己就退回上一个版本了。
          fact: 新 Pod 起不来时，Kubernetes Deployment 会停住并报告失败。
          why: 回滚要靠 `kubectl rollout undo` 或其他工具。
          check: 新 Pod 一直不就绪，原生 Deployment 会怎么做？
          right: 停在当前进度
          wrong: 退回上一版本
      - id: rolling-one-version
        weight: 3
        point: compatible
        en:
          text: During a rolling release, only one version serves traffic at a time.
          also:
            - With rolling, users never hit a mix of old and new instances.
          fact: During a rolling release, both versions serve traffic together.
          why: One user's successive requests may reach different versions.
          check: Which versions serve traffic halfway through a rolling release?
          right: Both old and new
          wrong: Only the old one
        zh:
          text: 滚动发布期间，同一时刻只有一个版本接流量。
          also:
            - 滚动发布时用户不会一会儿打到新实例、一会儿打到旧实例。
          fact: 滚动发布期间，新旧两个版本同时接流量。
          why: 同一个用户的连续请求可能落到不同版本上。
          check: 滚动发布进行到一半时，哪些版本在接流量？
          right: 新旧都在接
          wrong: 只有旧版本
      - id: blue-green-few-users
        weight: 2
        point: blue-green
        en:
          text: A full blue-green switch exposes only a few users to a bad version.
          also:
            - When you flip to green and it is broken, just a small slice of people get it.
          fact: A full blue-green switch exposes every user to a bad version.
          why: It shortens the exposure, whereas a canary narrows it.
          check: Who is exposed to a bug after a full blue-green switch?
          right: All the users
          wrong: A small sample of users
        zh:
          text: 蓝绿全量切换后，只有少数用户会碰到有问题的版本。
          also:
            - 切到绿环境，就算有 bug 也只有一小撮人会用到。
          fact: 蓝绿全量切换后，所有用户都会碰到有问题的版本。
          why: 蓝绿缩短的是影响时间，金丝雀缩小的才是影响范围。
          check: 蓝绿全量切换后，谁会用到有 bug 的新版本？
          right: 全部用户
          wrong: 少量用户
      - id: dns-instant
        weight: 2
        point: blue-green
        en:
          text: Changing a DNS record moves all clients to the other environment instantly.
          also:
            - Just repoint the DNS and everybody is back on blue that same second.
          fact: A DNS change reaches clients gradually as their caches expire.
          why: Switching at the load balancer gives a much quicker rollback.
          check: When do clients follow a changed DNS record?
          right: As their caches expire
          wrong: All at the same moment
        zh:
          text: 修改 DNS 记录能让所有客户端立即切到另一套环境。
          also:
            - DNS 一改，所有人当场就回到蓝环境了。
          fact: DNS 变更要等缓存过期，客户端才陆续切换。
          why: 在负载均衡上切换，回滚要快得多。
          check: 客户端什么时候用上改过的 DNS 记录？
          right: 各自缓存过期后
          wrong: 全部在同一时刻
      - id: canary-no-harm
        weight: 2
        point: canary
        en:
          text: A bad canary release affects no real users.
          also:
            - If the canary is broken we pull it, and not one customer has seen an error.
          fact: A bad canary release affects the share of users routed to it.
          why: It limits the harm, and their failures are the signal.
          check: Who is affected by a faulty canary?
          right: Some real users
          wrong: Only test clients
        zh:
          text: 金丝雀版本有问题也不会影响任何真实用户。
          also:
            - 金丝雀坏了撤掉就行，没有一个客户会看到报错。
          fact: 金丝雀版本有问题，会影响分到它的那部分用户。
          why: 它只是限制损失，这些失败正是判断的依据。
          check: 有问题的金丝雀会影响谁？
          right: 一部分真实用户
          wrong: 只有测试客户端
      - id: readiness-catches-bugs
        weight: 2
        point: rolling
        en:
          text: Readiness probes stop a rolling release whenever the new version has logic bugs.
          also:
            - If the new code computes wrong results, the health check is bound to halt the roll.
          fact: Readiness probes catch only the failures that the probe itself checks.
          why: A buggy version that answers its probe rolls out everywhere.
          check: What happens to a buggy version that passes its readiness probe?
          right: It rolls out fully
          wrong: Its rollout is halted
        zh:
          text: 新版本只要有逻辑 bug，就绪探针就会拦住滚动发布。
          also:
            - 新代码要是算错了结果，健康检查肯定会让发布停下来。
          fact: 就绪探针只能发现探针本身检查的故障。
          why: 有 bug 但探针正常的版本会一路发完。
          check: 有 bug 但能通过就绪探针的版本会怎样？
          right: 全量发布出去
          wrong: 发布被拦下
      - id: rename-compatible
        weight: 2
        point: compatible
        en:
          text: Renaming a column in one step is a backward-compatible change.
          also:
            - A straight column rename is safe mid-rollout, because no data gets lost.
          fact: Renaming a column in one step breaks code that uses the old name.
          why: Add the new column, move over, and drop the old one later.
          check: What happens to the old version's queries on a column after it is renamed?
          right: They fail
          wrong: They keep working
        zh:
          text: 一步完成的列改名是向后兼容的变更。
          also:
            - 发布途中直接给字段改名没关系，数据又没丢。
          fact: 一步完成的列改名会让使用旧列名的代码出错。
          why: 应该先加新列，迁移完再删旧列。
          check: 列改名后，旧版本对它的查询会怎样？
          right: 直接报错
          wrong: 照常工作
    stretch:
      en:
        probe: A canary on 1% of the traffic fails a tenth of its requests, and the dashboard looks normal. Why?
        text: The overall rate moves by only 0.1%, so compare the canary's own metrics with a baseline.
        also:
          - The failures are diluted; split the metrics by version.
        explanation: A small sample also needs enough requests before it shows anything.
      zh:
        probe: 一个承担 1% 流量的金丝雀有十分之一的请求失败，监控大盘却看起来正常，为什么？
        text: 整体错误率只变化了 0.1%，应该把金丝雀自己的指标和基线对比。
        also:
          - 错误被稀释了，要按 version 拆分指标。
        explanation: 样本小的时候，还得积累足够的请求才能看出问题。

  - slug: delivery-terraform-state
    level: 3
    tags: [terraform, style-startup, style-enterprise, style-big-tech]
    en:
      text: Why does Terraform need a state file, and how should a team of ten look after it?
      model_answer: >-
        State records which real resource belongs to each block in the code, so that a plan can work out what
        to create, change or destroy. A team needs one shared copy, so it goes in a remote backend such as an
        object store, with versioning for recovery, and not on laptops. It must be locked during a run,
        because two applies at once can overwrite each other's state. State can also contain passwords and
        keys in plain text, so I encrypt it, restrict access and keep it out of Git. Ideally only the pipeline
        applies, from a reviewed plan.
      hint: Imagine running the same code from a second laptop.
      clarification: The same ideas apply to OpenTofu. Any cloud provider will do.
    zh:
      text: Terraform 为什么需要状态文件？一个十人的团队应该怎么管理它？
      model_answer: >-
        状态记录了代码里的每个资源块对应哪个真实的资源，plan 才能算出该创建、修改还是销毁什么。团队必须共用同一份，所以要放在对象存储这类远程后端里，开启版本管理以便恢复，而不是放在各自的电脑上。执行期间必须加锁，两个 apply 同时跑会互相覆盖状态。状态里还可能有明文的密码和密钥，所以要加密、限制访问，并且不提交到 Git。最好只让流水线按评审过的 plan 来执行。
      hint: 设想在另一台电脑上运行同一份代码。
      clarification: OpenTofu 也是同样的道理，用哪家云都可以。
    key_points:
      - id: mapping
        weight: 3
        en:
          text: State maps the resources in the code to the real objects that Terraform manages.
          also:
            - It is how Terraform remembers what it has created.
            - The plan diffs the configuration against the resource IDs tracked in state.
          wrong:
            - State holds the desired configuration, and the .tf files record what really exists.
            - Terraform matches resources by their cloud tags, and state is just a log of commands.
          near:
            - Terraform leans on the state file quite heavily.
          explanation: The cloud does not know which objects belong to which block.
          probe: You delete a block from the code. How does Terraform know what to destroy?
        zh:
          text: 状态把代码里的资源映射到 Terraform 管理的真实对象上。
          also:
            - Terraform 靠它记住自己创建过什么。
            - plan 把配置和 state 里记录的资源做 diff。
          wrong:
            - 状态文件存的是期望配置，.tf 文件记录的才是实际资源。
            - Terraform 靠云上的标签对应资源，状态文件只是命令日志。
          near:
            - Terraform 很依赖状态文件。
          explanation: 云平台并不知道哪个对象对应哪段代码。
          probe: 你从代码里删掉了一个资源块，Terraform 怎么知道该销毁什么？
      - id: remote
        weight: 2
        en:
          text: Keep the state in a shared, versioned remote backend.
          also:
            - Store one copy centrally, not on everyone's laptop.
            - Use an S3 or similar backend with versioning.
          wrong:
            - Each engineer should keep a local state, and Terraform merges them on apply.
            - Committing the state to Git is the recommended way for a team to share it.
          near:
            - Where the state lives matters for a team.
          explanation: Anyone with an old copy plans against a world that no longer exists.
          probe: A colleague applied a change this morning. How does your run know about it?
        zh:
          text: 把状态放在共享的、带版本管理的远程后端里。
          also:
            - 集中存一份，不要各自放在本地。
            - 用 S3 或 OSS 做 remote backend，并开启版本控制。
          wrong:
            - 每个人本地各存一份状态，apply 时 Terraform 会合并。
            - 团队共享状态的推荐做法是把它提交到 Git。
          near:
            - 状态放在哪里，对团队来说很重要。
          explanation: 拿着旧副本的人，是在对一个已经不存在的现状做计划。
          probe: 同事今天上午执行了一次变更，你这次运行怎么知道？
      - id: locking
        weight: 3
        en:
          text: Lock the state so that only one apply runs at a time.
          also:
            - Stop two people from changing it at once.
            - Use a backend with state locking.
          wrong:
            - State locks are per resource, so two applies can share one state at once.
            - Bucket versioning already serialises applies, so a lock is unnecessary.
          near:
            - With ten people, runs will sometimes overlap.
          explanation: Concurrent writers can leave resources that no state records.
          probe: Two engineers run apply in the same minute. What should happen?
        zh:
          text: 给状态加锁，同一时间只允许一次 apply。
          also:
            - 不能让两个人同时改。
            - 使用支持 state locking 的 backend。
          wrong:
            - 状态锁是资源级的，同一份状态可以同时跑两个 apply。
            - 存储桶的版本管理已经让 apply 串行了，不用加锁。
          near:
            - 十个人用，难免会同时执行。
          explanation: 并发写入可能留下不在任何状态里的资源。
          probe: 两个工程师在同一分钟执行了 apply，应该发生什么？
      - id: secrets
        weight: 2
        en:
          text: State can hold secrets in plain text, so encrypt it and restrict access.
          also:
            - It has passwords in it, so do not commit it to Git.
            - Treat tfstate as sensitive, with encryption and tight access control.
          wrong:
            - Terraform encrypts the local state file by default, so anyone may safely read it.
            - State holds only resource IDs, so passwords cannot end up in it.
          near:
            - There is a security side to the state as well.
          explanation: Resource attributes are stored, including generated credentials.
          probe: Your code creates a database and its admin account. Who should be able to read the file, and why?
        zh:
          text: 状态里可能有明文密钥，要加密并限制访问。
          also:
            - 里面有密码，不能提交到 Git。
            - 把 tfstate 当作敏感数据，加密并收紧权限。
          wrong:
            - Terraform 默认会加密本地状态文件，谁看都没关系。
            - 状态里只有资源 ID，密码不会出现在里面。
          near:
            - 状态文件还涉及安全问题。
          explanation: 资源的属性都会被存下来，包括生成的凭据。
          probe: 你的代码创建了数据库和它的管理员账号，这个文件应该让谁能读？为什么？
    misconceptions:
      - id: just-cache
        point: mapping
        en:
          text: State is only a cache, and Terraform rebuilds it from the cloud if it is lost.
          also:
            - You can delete the state file, and it will rediscover everything.
          challenge: With an empty state, what would the next plan propose?
          correction: Terraform does not rebuild lost state, and with an empty state it proposes creating everything again. Existing resources have to be imported.
        zh:
          text: 状态只是缓存，丢了 Terraform 会从云上重建。
          also:
            - 状态文件可以删，它会自动重新发现所有资源。
          challenge: 状态是空的时候，下一次 plan 会给出什么？
          correction: Terraform 不会自动重建丢失的状态，状态为空时它会提议把所有资源重新创建一遍。已有的资源必须导入。
    traps:
      - id: sensitive-hides-state
        weight: 2
        point: secrets
        en:
          text: Marking a value `sensitive` keeps it out of the state file.
          also:
            - I set sensitive to true on the password, so it is never stored in state.
          fact: Marking a value `sensitive` hides it in output, while state still stores it.
          why: Anyone who can read the state can read the value.
          check: Where does `sensitive = true` hide a value?
          right: In plan and apply output
          wrong: In the state file
        zh:
          text: 把值标记为 `sensitive`，它就不会写进状态文件。
          also:
            - 密码我都设了 sensitive，所以 state 里不会存。
          fact: '`sensitive` 只在输出里隐藏值，状态文件里照样保存。'
          why: 能读状态的人就能看到这个值。
          check: '`sensitive = true` 会在哪里隐藏值？'
          right: plan 和 apply 的输出里
          wrong: 状态文件里
      - id: s3-locks-default
        weight: 2
        point: locking
        en:
          text: The S3 backend locks the state by default.
          also:
            - Just point the backend at an S3 bucket and you get locking with no further setup.
          fact: The S3 backend locks the state only when locking is configured.
          why: It needs `use_lockfile`, or a DynamoDB table in older setups.
          check: When does the S3 backend lock the state?
          right: Once locking is configured
          wrong: Out of the box
        zh:
          text: S3 后端默认就会给状态加锁。
          also:
            - backend 指到一个 S3 bucket 就自带锁了，不用别的配置。
          fact: S3 后端要配置了锁才会给状态加锁。
          why: 需要开启 `use_lockfile`，旧做法是用 DynamoDB 表。
          check: S3 后端什么时候会给状态加锁？
          right: 显式配置之后
          wrong: 默认就会加
      - id: lock-hcl
        weight: 2
        point: locking
        en:
          text: The `.terraform.lock.hcl` file prevents concurrent applies.
          also:
            - We commit the lock.hcl file, and that stops two people running at once.
          fact: The `.terraform.lock.hcl` file pins provider versions and checksums.
          why: State locking is a separate feature of the backend.
          check: What does `.terraform.lock.hcl` lock?
          right: Provider versions
          wrong: Access to the state
        zh:
          text: '`.terraform.lock.hcl` 文件用来防止并发 apply。'
          also:
            - 我们把 lock.hcl 提交上去，两个人就没法同时执行了。
          fact: '`.terraform.lock.hcl` 文件锁定的是 provider 的版本和校验和。'
          why: 状态锁是后端提供的另一项功能。
          check: '`.terraform.lock.hcl` 锁的是什么？'
          right: provider 的版本
          wrong: 对状态的访问
      - id: plan-no-refresh
        weight: 2
        point: mapping
        en:
          text: A default plan compares the code with state without querying the real resources.
          also:
            - Plan never talks to the cloud, it just diffs against the state file.
          fact: A default plan refreshes managed resources from the provider before comparing.
          why: That is how it notices changes made by hand.
          check: Where does a default plan get resources' current attributes?
          right: From the provider's API
          wrong: From the state file alone
        zh:
          text: 默认的 plan 只比较代码和状态，不查询真实资源。
          also:
            - plan 根本不访问云，就是跟 state 文件做个 diff。
          fact: 默认的 plan 会先通过 provider 刷新受管资源，再做比较。
          why: 手工改动就是这样被发现的。
          check: 默认的 plan 从哪里得到资源当前的属性？
          right: provider 的 API
          wrong: 只看状态文件
      - id: state-rm-destroys
        weight: 2
        point: mapping
        en:
          text: '`terraform state rm` deletes the real resource.'
          also:
            - Take something out with state rm and it gets torn down in the cloud too.
          fact: '`terraform state rm` makes Terraform forget the resource, which keeps running.'
          why: Only the mapping is removed.
          check: What happens to the real resource after `terraform state rm`?
          right: It keeps running
          wrong: It is destroyed
        zh:
          text: '`terraform state rm` 会删除真实的资源。'
          also:
            - 用 state rm 移掉一个资源，云上那个也就销毁了。
          fact: '`terraform state rm` 只让 Terraform 忘掉资源，资源照常运行。'
          why: 被删掉的只是映射关系。
          check: 执行 `terraform state rm` 后，真实资源会怎样？
          right: 继续运行
          wrong: 被销毁
      - id: restore-state-rolls-back
        weight: 2
        point: remote
        en:
          text: Restoring an older state version rolls the infrastructure back.
          also:
            - After a bad apply, put yesterday's state file back and the resources revert.
          fact: Restoring an older state version changes only Terraform's record.
          why: To roll infrastructure back, revert the code and apply it.
          check: What does restoring an old state version change?
          right: Only Terraform's record
          wrong: The real resources too
        zh:
          text: 恢复旧版本的状态就能回滚基础设施。
          also:
            - apply 出错了，把昨天的 state 放回去，资源就恢复了。
          fact: 恢复旧版本的状态只改变 Terraform 的记录。
          why: 要回滚基础设施，得还原代码再 apply。
          check: 恢复旧版本的状态会改变什么？
          right: 只有 Terraform 的记录
          wrong: 还有真实的资源
      - id: deletes-unmanaged
        weight: 2
        point: mapping
        en:
          text: Terraform destroys any resource in the account that is missing from its state.
          also:
            - If someone makes a separate VM in the console, the next apply wipes it out.
          fact: Terraform leaves standalone resources that are missing from its state alone.
          why: It manages an existing resource only after an import.
          check: What does an apply do to an unrelated VM created by hand?
          right: Ignores it
          wrong: Destroys it
        zh:
          text: Terraform 会销毁账号里所有不在状态中的资源。
          also:
            - 谁在控制台另外开了台虚拟机，下次 apply 就给删了。
          fact: Terraform 不会动不在状态中的独立资源。
          why: 已有的资源要 import 之后才归它管。
          check: apply 会怎么处理一台手工创建的无关虚拟机？
          right: 不去管它
          wrong: 把它销毁
    stretch:
      en:
        probe: You rename a database's resource block, and the plan wants to destroy and recreate it. What do you do?
        text: Add a moved block, or move it in the state, so that the new address maps to the same object.
        also:
          - Use terraform state mv instead of applying that plan.
        explanation: State tracks resources by address, so a rename looks like a removal and an addition.
      zh:
        probe: 你给数据库的资源块改了个名字，plan 却要销毁后重建它，怎么办？
        text: 加一个 moved 块，或者在状态里移动它，让新地址对应同一个对象。
        also:
          - 用 terraform state mv，不要执行这个 plan。
        explanation: 状态按地址跟踪资源，改名看起来就是删一个、加一个。

  - slug: delivery-gitops
    level: 4
    parent: delivery-rollout-strategies
    tags: [gitops, kubernetes, style-big-tech, style-startup]
    en:
      text: Your pipeline deploys by running `kubectl apply` against production, and someone proposes GitOps with Argo CD or Flux. What really changes, and what new problems would you plan for?
      model_answer: >-
        Git becomes the declared desired state, so every change is a reviewed commit and a rollback is a
        revert. An agent in the cluster pulls from it, so the pipeline no longer needs production credentials.
        That agent reconciles continuously rather than once, so drift is detected and, with self-healing on,
        undone. That includes an emergency fix made by hand, so we need an agreed way to pause it. Secrets
        cannot sit in the repository in plain text, so I would commit them encrypted or refer to a secret
        manager. And since a merge no longer means deployed, we must watch sync and health status.
      hint: Think about who starts a deployment, and what happens between deployments.
      clarification: Assume Kubernetes. I am after the operating model rather than either tool's features.
    zh:
      text: 你们的流水线靠对生产集群执行 `kubectl apply` 来部署，有人提议改用 Argo CD 或 Flux 做 GitOps。这到底改变了什么？你会提前考虑哪些新问题？
      model_answer: >-
        Git 成了期望状态的唯一来源，每次变更都是经过评审的提交，回滚就是 revert。由集群里的代理主动拉取，流水线就不再需要生产环境的凭据。代理是持续调谐的，而不是只执行一次，所以能发现漂移，开启自愈后还会自动改回去。手工做的紧急修复也会被改回去，因此要约定好怎么暂停同步。密钥不能明文放在仓库里，要么加密后提交，要么引用密钥管理服务。另外合并不再等于部署完成，还得关注同步和健康状态。
      hint: 想想部署由谁发起，两次部署之间又会发生什么。
      clarification: 假设是 Kubernetes，重点是运作方式，而不是某个工具的功能。
    key_points:
      - id: truth
        weight: 2
        en:
          text: Git holds the desired state, so changes are reviewed commits and a rollback is a revert.
          also:
            - Whatever is in the repository is what should be running.
            - Declarative manifests in Git are the single source of truth.
          wrong:
            - The cluster is the source of truth, and Git is its automatic backup.
            - Git holds a list of kubectl commands, which the agent replays in order.
          near:
            - Git plays a much bigger role in this model.
          explanation: The history doubles as an audit trail.
          probe: How would you learn what production should be running, and who changed it?
        zh:
          text: Git 保存期望状态，变更就是经过评审的提交，回滚就是撤销提交。
          also:
            - 仓库里写的是什么，线上就该是什么。
            - Git 里的声明式配置是 single source of truth。
          wrong:
            - 集群才是事实来源，Git 只是它的自动备份。
            - Git 里存的是一串 kubectl 命令，代理按顺序重放。
          near:
            - 这种模式下 Git 的分量重得多。
          explanation: 提交历史同时也是审计记录。
          probe: 你怎么知道生产环境应该运行什么，又是谁改的？
      - id: pull
        weight: 2
        en:
          text: An agent in the cluster pulls changes, so CI needs no production credentials.
          also:
            - The cluster fetches its own configuration instead of being pushed to.
            - The pull model keeps the kubeconfig out of the pipeline.
          wrong:
            - With Argo CD, CI still pushes manifests to the cluster with its admin kubeconfig.
            - The Git server connects to the cluster and applies each commit itself.
          near:
            - The path that a change takes into the cluster is different.
          explanation: Write access to the repository becomes the thing to protect.
          probe: What access to the cluster does the build system need afterwards, and why?
        zh:
          text: 集群里的代理主动拉取变更，CI 不再需要生产凭据。
          also:
            - 集群自己去取配置，而不是被推送。
            - pull 模式下，流水线里不用放 kubeconfig。
          wrong:
            - 用了 Argo CD，还是 CI 拿着管理员 kubeconfig 往集群推清单。
            - 是 Git 服务器连到集群，亲自应用每个提交。
          near:
            - 变更进入集群的路径不一样了。
          explanation: 需要重点保护的变成了仓库的写权限。
          probe: 改造之后，构建系统还需要集群的什么权限？为什么？
      - id: reconcile
        weight: 3
        en:
          text: The agent reconciles continuously, so manual changes are detected and can be reverted.
          also:
            - If someone edits the cluster by hand, it gets put back.
            - A reconciliation loop corrects drift, so pause self-heal for a hotfix.
          wrong:
            - The agent compares only when a commit arrives, so manual changes go unnoticed between commits.
            - When someone edits the cluster by hand, the agent commits that edit back to Git.
          near:
            - Manual changes need some thought under GitOps.
          explanation: A pipeline checks the cluster only when it happens to run.
          probe: During an incident, someone edits a Deployment directly. What happens over the next few minutes?
        zh:
          text: 代理持续调谐，手工改动会被发现并可能被还原。
          also:
            - 有人直接改了集群，会被自动改回去。
            - reconcile 循环会纠正 drift，紧急修复时要先暂停自愈。
          wrong:
            - 代理只在有新提交时比对，两次提交之间的手工改动发现不了。
            - 有人手工改了集群，代理会把改动提交回 Git。
          near:
            - 用了 GitOps，手工改动得多想一想。
          explanation: 流水线只在它恰好运行时才会检查集群。
          probe: 故障期间有人直接修改了一个 Deployment，接下来几分钟会发生什么？
      - id: secrets
        weight: 2
        en:
          text: Secrets must be encrypted in Git or fetched from a secret manager.
          also:
            - You cannot commit passwords in plain text.
            - Use SOPS, Sealed Secrets or External Secrets.
          wrong:
            - Argo CD automatically encrypts any Secret that you commit to the repository.
            - Making the repository private encrypts the secrets, so plain text is fine.
          near:
            - Secrets are one of the things to plan for.
          explanation: A repository is widely readable and never forgets.
          probe: Everything is meant to be in the repository. What about the database password?
        zh:
          text: 密钥必须加密后放进 Git，或者从密钥管理服务获取。
          also:
            - 密码不能明文提交。
            - 用 SOPS、Sealed Secrets 或 External Secrets。
          wrong:
            - 提交到仓库的 Secret，Argo CD 会自动帮你加密。
            - 仓库设成私有，密钥就算加密了，写明文也行。
          near:
            - 密钥是需要提前规划的问题之一。
          explanation: 仓库能看到的人很多，而且历史永远都在。
          probe: 所有东西都应该放在仓库里，那数据库密码呢？
    misconceptions:
      - id: base64
        point: secrets
        en:
          text: Kubernetes Secret manifests are safe to commit, because base64 encrypts them.
          also:
            - The values in a Secret file are already encrypted.
          challenge: Which key would someone need in order to read them?
          correction: Base64 is an encoding, not encryption. Anyone can reverse it without a key.
        zh:
          text: Kubernetes 的 Secret 清单可以放心提交，因为 base64 已经加密了。
          also:
            - Secret 文件里的值本来就是加密的。
          challenge: 别人要读出这些值，需要哪把密钥？
          correction: base64 只是编码而不是加密，不需要任何密钥，谁都能还原。
    traps:
      - id: self-heal-default
        weight: 2
        point: reconcile
        en:
          text: Argo CD reverts manual changes by default.
          also:
            - With no sync options set, Argo undoes your kubectl edit straight away.
          fact: Argo CD reports manual changes by default and reverts them when self-heal is enabled.
          why: Automated sync and self-heal both have to be switched on.
          check: What does Argo CD do about drift with default settings?
          right: Marks the app OutOfSync
          wrong: Reverts the change
        zh:
          text: Argo CD 默认会还原手工改动。
          also:
            - 什么同步选项都不配，kubectl edit 完 Argo 也会马上改回去。
          fact: Argo CD 默认只报告手工改动，开启 self-heal 才会还原。
          why: 自动同步和 self-heal 都要显式打开。
          check: 默认配置下，Argo CD 怎么处理漂移？
          right: 标记为 OutOfSync
          wrong: 自动还原改动
      - id: prune-default
        weight: 1
        point: reconcile
        en:
          text: Argo CD's automated sync deletes resources removed from Git by default.
          also:
            - With just auto-sync on, delete the YAML and the resource disappears as well.
          fact: Argo CD's automated sync deletes removed resources only when pruning is enabled.
          why: Pruning is off by default as a safety measure.
          check: By default, what does Argo CD's automated sync do with a resource removed from Git?
          right: Leaves it running
          wrong: Deletes it
        zh:
          text: Argo CD 的自动同步默认会删除从 Git 移除的资源。
          also:
            - 只开了自动同步，YAML 一删，资源也就跟着没了。
          fact: Argo CD 的自动同步要开启 prune 才会删除被移除的资源。
          why: 出于安全考虑，prune 默认是关的。
          check: Argo CD 的自动同步默认怎么处理从 Git 移除的资源？
          right: 留着继续运行
          wrong: 从集群里删除
      - id: replaces-ci
        weight: 2
        point: pull
        en:
          text: Argo CD replaces CI by building and testing the images.
          also:
            - We can drop the pipeline, since Argo CD compiles the code and builds the container.
          fact: Argo CD deploys manifests, while CI still builds and tests the images.
          why: GitOps takes over only the deployment step.
          check: What builds the images after adopting Argo CD?
          right: The CI pipeline
          wrong: The Argo CD controller
        zh:
          text: Argo CD 会构建和测试镜像，从而取代 CI。
          also:
            - 流水线可以不要了，Argo CD 自己会编译代码、打镜像。
          fact: Argo CD 负责部署清单，构建和测试镜像的仍是 CI。
          why: GitOps 接管的只是部署这一步。
          check: 用了 Argo CD 以后，镜像由谁构建？
          right: CI 流水线
          wrong: Argo CD 控制器
      - id: synced-is-healthy
        weight: 2
        en:
          text: Synced in Argo CD means that the application is running healthily.
          also:
            - Once it shows Synced, you know the new pods are up and serving.
          fact: Synced in Argo CD means that the live manifests match Git.
          why: Health is a separate status, and synced pods can be crashing.
          check: What does Synced tell you in Argo CD?
          right: The manifests match Git
          wrong: The pods are healthy
        zh:
          text: Argo CD 里的 Synced 表示应用运行正常。
          also:
            - 看到 Synced，就说明新 Pod 已经起来在服务了。
          fact: Argo CD 里的 Synced 表示集群里的清单和 Git 一致。
          why: 健康是另一个状态，同步完的 Pod 也可能在崩溃。
          check: Argo CD 的 Synced 说明了什么？
          right: 清单和 Git 一致
          wrong: Pod 运行正常
      - id: revert-restores-data
        weight: 2
        point: truth
        en:
          text: Reverting a Git commit also undoes the release's database changes.
          also:
            - One git revert and everything is back, including the migrated data.
          fact: Reverting a Git commit restores the manifests and leaves the data as it is.
          why: Migrations need their own compatibility or recovery plan.
          check: What does a revert restore under GitOps?
          right: Only the declared resources
          wrong: Resources and database contents
        zh:
          text: 撤销 Git 提交也会撤销这次发布对数据库的修改。
          also:
            - 一个 git revert 就全回去了，迁移过的数据也一样。
          fact: 撤销 Git 提交只恢复清单，数据保持原样。
          why: 数据迁移需要单独的兼容或恢复方案。
          check: GitOps 下 revert 能恢复什么？
          right: 只有声明的资源
          wrong: 资源和数据库内容
      - id: undo-sticks
        weight: 2
        point: reconcile
        en:
          text: A `kubectl rollout undo` stays in place while self-healing is on.
          also:
            - In an incident I just run rollout undo, and self-heal respects that.
          fact: With self-healing on, a `kubectl rollout undo` is overwritten from Git.
          why: Revert the commit, or pause reconciliation first.
          check: What does self-healing do after a manual `rollout undo`?
          right: Reapplies the version in Git
          wrong: Keeps the rolled-back version
        zh:
          text: 开着 self-heal 时，`kubectl rollout undo` 的结果会保留下来。
          also:
            - 出事了直接 rollout undo，self-heal 不会动它。
          fact: 开着 self-heal 时，`kubectl rollout undo` 会被 Git 里的版本覆盖。
          why: 应该撤销提交，或者先暂停调谐。
          check: 手工 `rollout undo` 之后，self-heal 会怎么做？
          right: 重新应用 Git 里的版本
          wrong: 保留回滚后的版本
      - id: git-down-outage
        weight: 2
        point: pull
        en:
          text: Running workloads stop when the GitOps agent cannot reach Git.
          also:
            - If GitHub goes down, our pods go down with it.
          fact: Running workloads carry on when the GitOps agent cannot reach Git.
          why: What you lose is the ability to deploy new commits.
          check: What stops during a Git outage?
          right: New deployments
          wrong: The running pods
        zh:
          text: GitOps 代理连不上 Git 时，运行中的服务会停掉。
          also:
            - GitHub 一挂，我们的 Pod 也跟着挂。
          fact: GitOps 代理连不上 Git 时，运行中的服务不受影响。
          why: 失去的只是部署新提交的能力。
          check: Git 故障期间，什么会停下来？
          right: 新的部署
          wrong: 运行中的 Pod
    stretch:
      en:
        probe: The autoscaler and the GitOps agent keep changing the replica count back and forth. How do you stop that?
        text: Leave the replica count out of the manifest, so that only the autoscaler owns that field.
        also:
          - Have the agent ignore spec.replicas.
        explanation: Each field should have exactly one controller.
      zh:
        probe: 自动扩缩容和 GitOps 代理把副本数来回地改，怎么解决？
        text: 不在清单里写副本数，让这个字段只归自动扩缩容管理。
        also:
          - 让代理忽略 spec.replicas，交给 HPA。
        explanation: 每个字段应该只有一个控制者。

  - slug: delivery-slow-pipeline
    level: 4
    tags: [ci-cd, testing, style-big-tech, style-startup, style-china-internet]
    en:
      text: Sixty engineers share a pipeline that takes 50 minutes and fails at random one run in five. People rerun it until it passes, and the main branch is often broken anyway. How would you turn that around?
      model_answer: >-
        I would measure first, splitting queue time from each stage to find the critical path and the tests
        that fail most. For speed, I cache dependencies and build outputs, shard the tests across runners, and
        run only what a change affects. Flaky tests get quarantined, with an owner and a deadline for the fix,
        because blind reruns teach people to ignore real failures. To protect the main branch, I add a merge
        queue, which tests each change together with those ahead of it, since two changes can pass separately
        and fail together. Anything that still breaks it is reverted at once.
      hint: There are three separate problems here, and you do not yet know where the time goes.
      clarification: It is one repository, and you can change both the tools and the team's rules.
    zh:
      text: 六十个工程师共用一条流水线，跑一次要 50 分钟，每五次就有一次随机失败。大家都是重跑到通过为止，主干还是经常坏。你会怎么扭转局面？
      model_answer: >-
        我会先度量，把排队时间和各阶段耗时分开，找出关键路径和最常失败的测试。提速靠缓存依赖和构建产物、把测试分片并行，以及只跑受改动影响的部分。不稳定的测试先隔离，指定负责人限期修复，因为盲目重跑会让大家习惯于无视真正的失败。保护主干则用合并队列，把每个改动和排在它前面的改动放在一起测，因为两个改动可能各自通过、合起来却失败。仍然弄坏主干的，立即回滚。
      hint: 这里有三个不同的问题，而且你还不知道时间花在哪里。
      clarification: 只有一个代码仓库，工具和团队规则你都可以改。
    key_points:
      - id: measure
        weight: 2
        en:
          text: Measure queue time, stage durations and failures first, to find the bottleneck.
          also:
            - See where the time really goes before changing anything.
            - Profile the pipeline's critical path and each test's flake rate.
          wrong:
            - The total duration alone shows the bottleneck, so stage timings add nothing.
            - Queue time does not affect how long people wait, so I measure only test time.
          near:
            - It helps to understand the situation properly.
          explanation: Speeding up a step that is off the critical path saves no waiting.
          probe: How do you decide what to work on in the first week?
        zh:
          text: 先度量排队时间、各阶段耗时和失败情况，找出瓶颈。
          also:
            - 动手之前先看时间到底花在哪儿。
            - 分析 pipeline 的关键路径和每个测试的 flaky 率。
          wrong:
            - 光看总耗时就能找到瓶颈，各阶段的耗时没必要看。
            - 排队时间不影响大家等多久，只量测试时间就行。
          near:
            - 先把情况了解清楚总是好的。
          explanation: 优化不在关键路径上的步骤，省不下等待时间。
          probe: 第一周先做什么，你怎么决定？
      - id: speed
        weight: 3
        en:
          text: Shorten runs with caching, parallel tests and running only what a change affects.
          also:
            - Split the tests across machines, and stop redoing unchanged work.
            - Use a build cache, sharding and test impact analysis.
          wrong:
            - Wiping every cache before each run is what makes builds faster.
            - Affected-only testing means running just the test files that the commit edited.
          near:
            - Fifty minutes leaves plenty of room for improvement.
          explanation: Most of a full run repeats work whose inputs have not changed.
          probe: A one-line change takes as long as a rewrite. How would you get it down to ten minutes?
        zh:
          text: 通过缓存、并行测试和只运行受影响的部分来缩短耗时。
          also:
            - 把测试分到多台机器上，没变的东西不重复做。
            - 用 build cache、测试分片和增量构建。
          wrong:
            - 每次运行前清空所有缓存，构建才会更快。
            - 只跑受影响的测试，就是只跑这次提交改过的测试文件。
          near:
            - 五十分钟还有很大的优化空间。
          explanation: 一次完整的运行里，大部分工作的输入并没有变。
          probe: 改一行代码和重写整个项目耗时一样，怎么把它降到十分钟？
      - id: flaky
        weight: 3
        en:
          text: Quarantine flaky tests and have their owners fix them, instead of rerunning.
          also:
            - Take the unreliable tests out of the gate until they are repaired.
            - Detect flakes automatically and track each one with an owner and a deadline.
          wrong:
            - Quarantining a flaky test fixes it, so nobody needs to follow up.
            - Quarantine means that the flaky test runs separately but still blocks every merge.
          near:
            - Flaky tests are frustrating for the whole team.
          explanation: A failure is useful only if people believe it.
          probe: How do you make a red result mean something again?
        zh:
          text: 隔离不稳定的测试并让负责人修复，而不是靠重跑。
          also:
            - 先把时好时坏的测试移出卡点，修好再放回来。
            - 自动识别 flaky test，指定 owner 限期处理。
          wrong:
            - 不稳定的测试隔离了就算修好了，不用再跟进。
            - 隔离是指把不稳定的测试单独跑，但失败了照样卡合并。
          near:
            - 不稳定的测试让整个团队都很头疼。
          explanation: 只有大家相信失败的结果，它才有用。
          probe: 怎么让“失败”这个结果重新变得可信？
      - id: queue
        weight: 2
        en:
          text: A merge queue tests each change against the latest main branch before it lands.
          also:
            - Check the changes together before merging, not just on their own branches.
            - A merge train catches semantic conflicts between green pull requests.
          wrong:
            - A merge queue merges each change first and tests the main branch afterwards.
            - A merge queue just orders the merges, trusting each branch's earlier test results.
          near:
            - The main branch needs some kind of protection.
          explanation: A branch's result describes a base that may have moved.
          probe: Two pull requests each pass, and break the build once both are in. How do you prevent that?
        zh:
          text: 合并队列在合入之前，基于最新的主干测试每个改动。
          also:
            - 合并前把改动放在一起验证，而不是只测各自的分支。
            - 用 merge queue 发现各自通过的 PR 之间的语义冲突。
          wrong:
            - 合并队列是先合入，再去测主干。
            - 合并队列只负责排顺序，直接沿用各分支之前的测试结果。
          near:
            - 主干需要有一些保护措施。
          explanation: 分支上的结果对应的是一个可能已经变了的基线。
          probe: 两个合并请求各自都通过了，都合入之后构建却坏了，怎么预防？
    misconceptions:
      - id: retry-fixes
        point: flaky
        en:
          text: Automatically retrying failed tests until they pass solves flakiness.
          also:
            - If it passes on a rerun, the code must be fine.
          challenge: What would that do with a real race condition that shows up one time in five?
          correction: Retrying tests until they pass lets real intermittent bugs, such as race conditions, ship. Retries can keep work moving, but each must be recorded and followed up.
        zh:
          text: 自动重试到通过为止，就解决了测试不稳定的问题。
          also:
            - 重跑能过，就说明代码没问题。
          challenge: 如果是一个五次里出现一次的真实竞态，这样做会怎样？
          correction: 重试到通过为止，会让竞态这类偶发的真实 bug 被发布上线。重试可以避免阻塞，但每次都要记录并跟进。
    traps:
      - id: green-plus-green
        weight: 3
        point: queue
        en:
          text: Two changes that pass separately and merge cleanly will pass together.
          also:
            - If both PRs are green with no Git conflict, main cannot break.
          fact: Two changes that pass separately and merge cleanly can fail together.
          why: One may rename a function while the other adds a call to it.
          check: What does a conflict-free merge of two green changes guarantee?
          right: Only that the text merges
          wrong: That the tests still pass
        zh:
          text: 两个改动各自通过且没有合并冲突，合在一起也一定通过。
          also:
            - 两个 PR 都是绿的，Git 也没冲突，主干就不可能坏。
          fact: 两个改动各自通过且没有合并冲突，合在一起仍可能失败。
          why: 比如一个给函数改了名，另一个新增了对它的调用。
          check: 两个通过的改动无冲突合并，能保证什么？
          right: 只是文本能合上
          wrong: 测试仍然能通过
      - id: queue-cures-flakes
        weight: 2
        point: queue
        en:
          text: A merge queue removes the impact of flaky tests.
          also:
            - Turn on the merge queue and the random failures stop hurting us.
          fact: A merge queue magnifies the impact of flaky tests.
          why: One false failure ejects a change and restarts the runs behind it.
          check: How does a merge queue affect the cost of flaky tests?
          right: It raises the cost
          wrong: It removes the cost
        zh:
          text: 合并队列能消除不稳定测试的影响。
          also:
            - 上了合并队列，随机失败就不碍事了。
          fact: 合并队列会放大不稳定测试的影响。
          why: 一次误报就会踢出一个改动，排在后面的都得重跑。
          check: 合并队列对不稳定测试的代价有什么影响？
          right: 放大代价
          wrong: 消除代价
      - id: flaky-never-product
        weight: 2
        point: flaky
        en:
          text: A test that passes on a rerun rules out a bug in the product.
          also:
            - If it goes green the second time, the problem is only in the test.
          fact: A test that passes on a rerun may have exposed an intermittent product bug.
          why: Real race conditions also fail only some of the time.
          check: What does passing on a rerun show?
          right: The failure is intermittent
          wrong: The product code is correct
        zh:
          text: 测试重跑能通过，就排除了业务代码有 bug。
          also:
            - 第二遍绿了，那问题肯定只在测试本身。
          fact: 重跑能通过的测试，也可能暴露了业务代码的偶发 bug。
          why: 真实的竞态条件同样只是偶尔出错。
          check: 重跑通过能说明什么？
          right: 失败是偶发的
          wrong: 业务代码没问题
      - id: shards-average
        weight: 2
        point: speed
        en:
          text: A sharded test stage takes as long as its average shard.
          also:
            - One slow shard does not matter, since the stage time averages out.
          fact: A sharded test stage takes as long as its slowest shard.
          why: That is why shards should be balanced by measured duration.
          check: What sets the duration of a sharded stage?
          right: The slowest shard
          wrong: The average shard
        zh:
          text: 测试分片后，这个阶段的耗时等于各分片的平均耗时。
          also:
            - 有一个分片慢没关系，整体时间会被平均掉。
          fact: 测试分片后，这个阶段的耗时取决于最慢的分片。
          why: 所以要按实测耗时来均衡分片。
          check: 分片后的阶段耗时由什么决定？
          right: 最慢的分片
          wrong: 分片的平均值
      - id: any-job-helps
        weight: 2
        point: measure
        en:
          text: Speeding up any parallel job shortens the whole pipeline.
          also:
            - Even with runners to spare, five minutes off any job is five off the total.
          fact: With enough runners, only speeding up the critical path shortens the pipeline.
          why: The other jobs already finish while the longest chain is running.
          check: With spare runners, which jobs determine the total time?
          right: Those on the longest chain
          wrong: All the jobs added together
        zh:
          text: 加快任意一个并行任务都能缩短整条流水线。
          also:
            - 就算 runner 够用，随便哪个任务省五分钟，总时间就少五分钟。
          fact: runner 够用时，只有加快关键路径才能缩短流水线。
          why: 其他任务在最长的那条链跑完之前就结束了。
          check: runner 充足时，总耗时由哪些任务决定？
          right: 最长依赖链上的
          wrong: 所有任务的总和
      - id: cache-by-branch
        weight: 1
        point: speed
        en:
          text: A cache keyed only by branch name is invalidated when dependencies change.
          also:
            - I key the cache on the branch, so a new library version busts it.
          fact: A cache keyed by the lockfile's hash is invalidated when dependencies change.
          why: A branch name stays the same while its dependencies change.
          check: Which cache key changes when dependencies do?
          right: The lockfile's hash
          wrong: The branch's name
        zh:
          text: 只用分支名做 key 的缓存，会在依赖变化时失效。
          also:
            - 缓存 key 用分支名，库一升级缓存自然就失效了。
          fact: 用锁文件哈希做 key 的缓存，会在依赖变化时失效。
          why: 依赖变了，分支名并不会变。
          check: 哪种缓存 key 会随依赖变化？
          right: 锁文件的哈希
          wrong: 分支的名字
      - id: affected-own-module
        weight: 2
        point: speed
        en:
          text: A change can affect only the tests in the module that it edits.
          also:
            - Touch the shared library and only that library's own tests could break.
          fact: A change can affect tests in every module that depends on it.
          why: Test selection has to follow reverse dependencies transitively.
          check: Whose tests can a change to a shared library break?
          right: Its own and its dependants'
          wrong: Only the library's own
        zh:
          text: 一个改动只会影响它所在模块的测试。
          also:
            - 改了公共库，会坏的也只有这个库自己的测试。
          fact: 一个改动可能影响所有依赖它的模块的测试。
          why: 挑选测试时要沿着反向依赖一直往上找。
          check: 改动公共库可能弄坏哪些测试？
          right: 它自己和依赖方的
          wrong: 只有它自己的
    stretch:
      en:
        probe: How can a shared build cache make a broken change pass?
        text: If the cache key leaves out an input, a stale result is reused, so keys must cover every input.
        also:
          - Undeclared dependencies cause false cache hits; make the builds hermetic.
        explanation: A regular uncached build shows whether the cache can be trusted.
      zh:
        probe: 共享的构建缓存怎么会让一个有问题的改动通过检查？
        text: 缓存键漏掉了某个输入，就会复用过时的结果，所以键必须覆盖所有输入。
        also:
          - 未声明的依赖导致错误的 cache hit，构建要做到封闭。
        explanation: 定期做一次不带缓存的构建，可以检验缓存是否可信。

  - slug: delivery-infrastructure-at-scale
    level: 5
    tags: [terraform, ci-cd, style-big-tech, style-enterprise]
    en:
      text: Forty teams share one Terraform configuration for every environment and region. A plan takes half an hour, and one bad module change recently broke all the regions at once. How would you restructure it, and get there without an outage?
      model_answer: >-
        I would split the state by environment, region and owning team, so that each apply is quick and can
        damage only one slice. The stacks then share a few published outputs, with services depending on
        foundations and never the reverse. Modules get versions that each stack pins, and an upgrade moves
        through staging and then one region at a time. The pipeline applies only reviewed plans, with narrowly
        scoped credentials and policy checks that block things like deleting a database. To migrate, I move
        resources between states one slice at a time, with import blocks and removed blocks set to `destroy =
        false`, and require plans that
        change no real resource.
      hint: Ask what one apply can reach today, and what one merge can reach.
      clarification: The resources are live and cannot be recreated. Assume Terraform 1.7 or later.
    zh:
      text: 四十个团队共用一份 Terraform 配置，涵盖所有环境和地域。一次 plan 要半小时，最近一次有问题的模块改动还同时弄坏了所有地域。你会怎么重构，并且在不造成故障的前提下完成迁移？
      model_answer: >-
        我会按环境、地域和所属团队拆分状态，让每次 apply 都很快，而且最多只影响一小块。各个栈之间只通过少量公开的输出来共享信息，依赖保持单向，只允许上层服务依赖基础设施。模块要有版本，各个栈固定自己用的版本，升级先过预发，再逐个地域推进。流水线只执行评审过的 plan，凭据按最小范围授权，并用策略检查拦住删库之类的操作。迁移时用 import 块和设置了 `destroy = false` 的 removed 块，把资源一块一块地挪到新状态里，要求 plan 不改动任何真实资源。
      hint: 想想现在一次 apply 能影响多大范围，一次合并又能影响多大范围。
      clarification: 这些资源都在线上使用，不能重建。假设是 Terraform 1.7 及以上。
    key_points:
      - id: split
        weight: 3
        en:
          text: Split the state by environment, region and owner to limit the blast radius.
          also:
            - Break it into small pieces that each team applies separately.
            - Use separate root modules with their own state and lock.
          wrong:
            - Splitting the configuration into more .tf files gives each team its own state.
            - One shared state has the smallest blast radius, because a single lock protects it.
          near:
            - The way this configuration is organised is the real issue.
          explanation: A plan's duration and its potential damage both grow with its state.
          probe: Along which lines would you draw the boundaries, and what does that buy?
        zh:
          text: 按环境、地域和负责团队拆分状态，限制故障的影响范围。
          also:
            - 拆成小块，各团队分别执行。
            - 拆成多个 root module，各有自己的 state 和锁。
          wrong:
            - 把配置拆成多个 .tf 文件，每个团队就有了自己的状态。
            - 共用一份状态影响范围最小，因为有一把锁统一保护。
          near:
            - 问题的根子在于这份配置的组织方式。
          explanation: plan 的耗时和可能造成的破坏都随状态的规模增长。
          probe: 你会沿着哪些界线来划分？这样能得到什么？
      - id: versions
        weight: 3
        en:
          text: Pin module versions and roll an upgrade out one environment and region at a time.
          also:
            - A shared change should reach staging first, and then production gradually.
            - Release versioned modules and promote them in waves.
          wrong:
            - Pointing every stack at the module's main branch keeps a bad change contained.
            - Publishing a new module version automatically upgrades the stacks that pin an exact one.
          near:
            - Module changes need to be handled with more care.
          explanation: Separate states still fail together if they all follow the same unversioned module.
          probe: Someone edits the network module that everybody uses. How does that reach production?
        zh:
          text: 固定模块的版本，升级时逐个环境、逐个地域推进。
          also:
            - 公共的改动先到预发，再逐步进入生产。
            - module 按版本发布，分批灰度升级。
          wrong:
            - 所有栈都引用模块的 main 分支，坏改动就不会扩散。
            - 模块一发新版本，固定了精确版本的栈也会自动升级。
          near:
            - 模块的改动得更谨慎一些。
          explanation: 即使状态分开了，只要都跟着同一个无版本的模块，仍然会一起出事。
          probe: 有人修改了所有人都在用的网络模块，这个改动怎么到达生产环境？
      - id: guardrails
        weight: 2
        en:
          text: Apply reviewed plans through a pipeline with policy checks and narrowly scoped credentials.
          also:
            - Block dangerous changes automatically, and give each team only its own access.
            - Use policy as code on the plan, with a least-privilege role for each stack.
          wrong:
            - Policy checks run after the apply, which is how they block dangerous changes.
            - One admin credential shared by all the pipelines limits the damage from a mistake.
          near:
            - There should be some process around applying changes.
          explanation: Teams can then move without a central reviewer.
          probe: With forty teams applying on their own, what stops one from deleting something vital?
        zh:
          text: 通过流水线执行评审过的 plan，配合策略检查和最小范围的凭据。
          also:
            - 自动拦截危险的变更，每个团队只有自己那部分权限。
            - 对 plan 做 policy as code，每个 stack 用最小权限的角色。
          wrong:
            - 策略检查在 apply 之后执行，以此拦住危险变更。
            - 所有流水线共用一个管理员凭据，能限制误操作的损失。
          near:
            - 执行变更得有一套流程。
          explanation: 这样各团队不必等中心团队审批也能推进。
          probe: 四十个团队各自执行变更，靠什么防止有人删掉关键资源？
      - id: migrate
        weight: 2
        en:
          text: Move resources between states gradually, checking that the plans change no real infrastructure.
          also:
            - Transfer ownership piece by piece without recreating anything.
            - Use import and removed blocks or state mv, until both plans are no-ops.
          wrong:
            - Cut and paste the blocks into the new stack, and Terraform adopts the existing resources.
            - Moving a resource to another state requires destroying and recreating it.
          near:
            - The migration itself is the delicate part.
          explanation: Only the bookkeeping should change, and a backup of the state gives a way back.
          probe: How does a live database get from the old layout to the new one?
        zh:
          text: 逐步在状态之间迁移资源，并确认 plan 不改动真实的基础设施。
          also:
            - 一块一块地移交，不重建任何东西。
            - 用 import、removed 块或 state mv，直到两边的 plan 都没有变更。
          wrong:
            - 把资源块剪切到新的栈里，Terraform 会自动接管已有资源。
            - 把资源挪到另一份状态里，只能先销毁再重建。
          near:
            - 迁移本身是最需要小心的部分。
          explanation: 变的应该只是记录，备份好状态就有退路。
          probe: 一个正在使用的数据库，怎么从旧的结构转到新的结构里？
    misconceptions:
      - id: modules-isolate
        point: split
        en:
          text: Splitting the code into modules is enough to isolate the teams.
          also:
            - Each child module has its own state and lock.
          challenge: How many state files does a root configuration with forty child modules have?
          correction: A root configuration and all its child modules share one state. Modules organise code, whereas separate states isolate changes.
        zh:
          text: 把代码拆成模块，就足以隔离各个团队。
          also:
            - 每个子模块都有自己的状态和锁。
          challenge: 一个包含四十个子模块的根配置，有几个状态文件？
          correction: 根配置和它的所有子模块共用一份状态。模块组织的是代码，独立的状态才能隔离变更。
    traps:
      - id: moved-across-states
        weight: 2
        point: migrate
        en:
          text: A `moved` block transfers a resource between separate state files.
          also:
            - I would write moved blocks to carry each resource over to the new backend's state.
          fact: A `moved` block changes a resource's address within one state.
          why: Crossing states takes a removal and an import, or `terraform state mv`.
          check: Where can a `moved` block move a resource?
          right: Within the same state
          wrong: Into a different state
        zh:
          text: '`moved` 块能把资源迁到另一个状态文件里。'
          also:
            - 我会写 moved 块，把资源一个个搬到新后端的 state 里。
          fact: '`moved` 块只能在同一份状态内改资源地址。'
          why: 跨状态要先移除再 import，或者用 `terraform state mv`。
          check: '`moved` 块能把资源移到哪里？'
          right: 同一份状态内
          wrong: 另一份状态里
      - id: delete-block-forgets
        weight: 3
        point: migrate
        en:
          text: Deleting a resource block makes Terraform forget the resource and leave it running.
          also:
            - After the import, just delete the old code and apply; nothing real is touched.
          fact: Deleting a resource block makes Terraform plan to destroy the resource.
          why: Use a `removed` block with `destroy = false` to let go of it.
          check: What does Terraform plan when a managed resource's block is deleted?
          right: To destroy the resource
          wrong: To forget the resource
        zh:
          text: 删掉资源块，Terraform 只会忘掉它，资源照常运行。
          also:
            - import 完把旧代码一删再 apply 就行，不会动真实资源。
          fact: 删掉资源块，Terraform 会计划销毁这个资源。
          why: 只想放手不管，要用 `removed` 块加 `destroy = false`。
          check: 受管资源的代码块被删后，plan 会怎么做？
          right: 销毁这个资源
          wrong: 只是不再管理
      - id: lockfile-modules
        weight: 2
        point: versions
        en:
          text: Terraform's dependency lock file pins module versions.
          also:
            - We commit lock.hcl, so the modules cannot move under us.
          fact: Terraform's dependency lock file pins only provider versions.
          why: Modules need an exact version or ref in the module block.
          check: What does `.terraform.lock.hcl` record?
          right: Providers only
          wrong: Providers and modules
        zh:
          text: Terraform 的依赖锁文件会锁定模块版本。
          also:
            - lock.hcl 提交了，模块就不会偷偷变。
          fact: Terraform 的依赖锁文件只锁定 provider 版本。
          why: 模块要在 module 块里写精确的版本或 ref。
          check: '`.terraform.lock.hcl` 记录了什么？'
          right: 只有 provider
          wrong: provider 和模块
      - id: workspaces-credentials
        weight: 2
        point: split
        en:
          text: Terraform CLI workspaces give each environment its own backend and access controls.
          also:
            - Run workspace new for prod and it gets its own backend and permissions.
          fact: Terraform CLI workspaces separate state but share one backend configuration.
          why: Strong isolation needs separate backends and credentials.
          check: What does a CLI workspace separate?
          right: Only the state
          wrong: State, backend and permissions
        zh:
          text: Terraform CLI 的 workspace 让每个环境有独立的后端和权限。
          also:
            - 给生产 workspace new 一下，后端和权限就都分开了。
          fact: Terraform CLI 的 workspace 只分开状态，后端配置是共用的。
          why: 要强隔离，得用独立的后端和凭据。
          check: CLI 的 workspace 隔离了什么？
          right: 只有状态
          wrong: 状态、后端和权限
      - id: apply-rolls-back
        weight: 2
        point: guardrails
        en:
          text: Terraform rolls back its changes when an apply fails partway.
          also:
            - An apply is all or nothing, so an error leaves things as they were.
          fact: Terraform keeps the completed changes when an apply fails partway.
          why: You must fix forward or apply the previous configuration.
          check: What happens to completed changes when an apply fails?
          right: They stay in place
          wrong: They are undone
        zh:
          text: apply 中途失败时，Terraform 会回滚已做的变更。
          also:
            - apply 要么全成要么全不成，报错了就跟没跑一样。
          fact: apply 中途失败时，Terraform 会保留已完成的变更。
          why: 只能继续修复，或者重新应用旧配置。
          check: apply 失败后，已完成的变更会怎样？
          right: 保留下来
          wrong: 自动撤销
      - id: prevent-destroy-removed
        weight: 1
        point: guardrails
        en:
          text: '`prevent_destroy` protects a resource even after its block is deleted.'
          also:
            - With prevent_destroy on the database, removing its code still cannot kill it.
          fact: '`prevent_destroy` protects a resource only while its block is in the configuration.'
          why: Deleting the block deletes the setting, so add provider-side deletion protection.
          check: What happens when a block with `prevent_destroy` is deleted altogether?
          right: Destruction is planned
          wrong: Destruction is refused
        zh:
          text: 资源块被删掉后，`prevent_destroy` 仍能保护资源。
          also:
            - 数据库加了 prevent_destroy，就算代码整段删了也销毁不了。
          fact: 只有资源块还在配置里，`prevent_destroy` 才起作用。
          why: 块删了这个设置也没了，所以还要开云上的删除保护。
          check: 带 `prevent_destroy` 的资源块被整个删掉会怎样？
          right: 计划销毁资源
          wrong: 拒绝销毁资源
      - id: target-own-lock
        weight: 1
        point: split
        en:
          text: Using `-target` locks only the targeted resources.
          also:
            - Until the split, teams can apply side by side by each targeting their own module.
          fact: Using `-target` still locks the whole state.
          why: Only separate states let teams apply at the same time.
          check: What does an apply with `-target` lock?
          right: The whole state
          wrong: Only the targeted resources
        zh:
          text: 使用 `-target` 时只会锁住目标资源。
          also:
            - 拆分之前，各团队 target 自己的模块就能同时 apply。
          fact: 使用 `-target` 时仍会锁住整份状态。
          why: 只有状态分开，各团队才能同时 apply。
          check: 带 `-target` 的 apply 会锁住什么？
          right: 整份状态
          wrong: 只有目标资源
    stretch:
      en:
        probe: With hundreds of stacks, some go untouched for months. How do you keep their next apply from being a surprise?
        text: Run scheduled plans to detect drift, and send the differences to each stack's owner.
        also:
          - Alert on a nightly plan with -detailed-exitcode.
        explanation: Otherwise an urgent change arrives bundled with months of unrelated differences.
      zh:
        probe: 有了几百个栈之后，有些会几个月没人动。怎么避免它们下一次 apply 时出现意外？
        text: 定时执行 plan 来检测漂移，把差异通知给各个栈的负责人。
        also:
          - 每晚跑带 -detailed-exitcode 的 plan，有 drift 就告警。
        explanation: 否则一次紧急变更会夹带几个月积累的无关差异。
