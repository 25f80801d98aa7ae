# Tracks, and the topics they draw on. `aliases` are the words by which a candidate's
# introduction names a topic; each must be unambiguous in ordinary talk.
# A track's `if_mentioned` topics are asked about only when the introduction names them. Its coding round draws
# on its `coding` topics, and on any task in its other topics.
tracks:
  - slug: backend
    name: {en: Backend, zh: 后端（通用）}
    own: [api-design, backend-practice]
    shared: [databases, redis, networks, queues, concurrency, distributed-systems,
             operating-systems, algorithms, security, projects]
    if_mentioned: [java, jvm, spring, mybatis, go, go-concurrency, python, django, fastapi, linux, containers]
    coding: &all [coding-arrays, coding-structures, coding-search, coding-backend, coding-sql]
  - slug: backend-java
    name: {en: Java backend, zh: Java 后端}
    own: [java, jvm, spring, mybatis]
    shared: &service [api-design, backend-practice, databases, redis, networks, queues, concurrency,
                      distributed-systems, operating-systems, algorithms, security, projects]
    if_mentioned: [linux, containers]
    coding: *all
  - slug: backend-go
    name: {en: Go backend, zh: Go 后端}
    own: [go, go-concurrency]
    shared: *service
    if_mentioned: [linux, containers]
    coding: *all
  - slug: backend-python
    name: {en: Python backend, zh: Python 后端}
    own: [python, django, fastapi]
    shared: *service
    if_mentioned: [linux, containers]
    coding: *all
  - slug: frontend
    name: {en: Frontend, zh: 前端}
    own: [javascript, browser, ui-frameworks, css]
    shared: [networks, security, algorithms, projects]
    coding: [coding-arrays, coding-structures, coding-search]
  - slug: devops
    name: {en: DevOps and SRE, zh: 运维与 SRE}
    own: [linux, containers, delivery, reliability]
    shared: [networks, operating-systems, distributed-systems, security, projects]
    coding: [coding-arrays, coding-backend]
  - slug: data-ml
    name: {en: Data and machine learning, zh: 数据与机器学习}
    own: [machine-learning, deep-learning, data-engineering, llm-applications]
    shared: [databases, algorithms, projects]
    coding: [coding-arrays, coding-search, coding-sql]
  - slug: system-design
    name: {en: System design, zh: 系统设计}
    own: [system-design]
    shared: [distributed-systems, databases, redis, queues, api-design]
    coding: [coding-backend]
  - slug: behavioural
    name: {en: Behavioural, zh: 行为面试}
    own: [teamwork, learning, problem-solving]
    shared: [projects]

topics:
  - slug: algorithms
    name: {en: Algorithms and data structures, zh: 算法与数据结构}
    aliases: [algorithms, data structures, dynamic programming, 算法, 数据结构, 动态规划]
  - slug: operating-systems
    name: {en: Operating systems, zh: 操作系统}
    aliases: [operating systems, virtual memory, 操作系统, 虚拟内存]
  - slug: networks
    name: {en: Networks, zh: 计算机网络}
    aliases: [networking, computer networks, TCP, UDP, HTTP, HTTPS, DNS, TLS, 计算机网络, 网络编程, 网络协议, 计网]
  - slug: databases
    name: {en: MySQL and Postgres, zh: MySQL 与 Postgres}
    aliases: [MySQL, Postgres, PostgreSQL, InnoDB, SQL, databases, database, 数据库]
  - slug: redis
    name: {en: Redis, zh: Redis}
    aliases: [Redis, caching, 缓存]
  - slug: queues
    name: {en: Message queues, zh: 消息队列}
    aliases: [Kafka, RabbitMQ, RocketMQ, message queues, message queue, MQ, 消息队列, 消息中间件]
  - slug: concurrency
    name: {en: Concurrency, zh: 并发}
    aliases: [concurrency, multithreading, 并发编程, 多线程]
  - slug: distributed-systems
    name: {en: Distributed systems, zh: 分布式系统}
    aliases: [distributed systems, microservices, Raft, ZooKeeper, etcd, 分布式, 微服务]
  - slug: security
    name: {en: Security, zh: 安全}
    aliases: [security, OAuth, JWT, cryptography, 网络安全, 信息安全, Web 安全, 鉴权]
  - slug: projects
    name: {en: Your projects, zh: 项目深挖}
    open_ended: true
  - slug: api-design
    name: {en: API design, zh: 接口设计}
    aliases: [API design, REST APIs, REST API, RESTful, gRPC, GraphQL, 接口设计]
  - slug: backend-practice
    name: {en: Services in production, zh: 后端工程实践}
    aliases: [rate limiting, performance tuning, 限流, 性能优化, 高并发]
  - slug: java
    name: {en: Java, zh: Java}
    aliases: [Java, JUC]
  - slug: jvm
    name: {en: JVM, zh: JVM}
    aliases: [JVM, Java 虚拟机]
  - slug: spring
    name: {en: Spring, zh: Spring}
    aliases: [Spring Boot, SpringBoot, Spring Cloud, Spring]
  - slug: mybatis
    name: {en: MyBatis, zh: MyBatis}
    aliases: [MyBatis]
  - slug: go
    name: {en: Go, zh: Go}
    aliases: [Golang, Go]
  - slug: go-concurrency
    name: {en: Go concurrency and runtime, zh: Go 并发与运行时}
    aliases: [goroutines, goroutine, GMP]
  - slug: python
    name: {en: Python, zh: Python}
    aliases: [Python, asyncio]
  - slug: django
    name: {en: Django, zh: Django}
    aliases: [Django]
  - slug: fastapi
    name: {en: FastAPI, zh: FastAPI}
    aliases: [FastAPI]
  - slug: javascript
    name: {en: JavaScript and TypeScript, zh: JavaScript 与 TypeScript}
    aliases: [JavaScript, TypeScript, JS, ES6]
  - slug: css
    name: {en: HTML and CSS, zh: HTML 与 CSS}
    aliases: [CSS, HTML, accessibility, 无障碍]
  - slug: browser
    name: {en: Browsers and web performance, zh: 浏览器与前端性能}
    aliases: [web performance, webpack, Vite, 浏览器原理, 前端性能, 前端工程化]
  - slug: ui-frameworks
    name: {en: React and Vue, zh: React 与 Vue}
    aliases: [React, Vue]
  - slug: linux
    name: {en: Linux, zh: Linux}
    aliases: [Linux, Bash, systemd]
  - slug: containers
    name: {en: Containers and Kubernetes, zh: 容器与 Kubernetes}
    aliases: [Docker, Kubernetes, K8s, containers, 容器]
  - slug: delivery
    name: {en: CI/CD and infrastructure as code, zh: 持续交付与基础设施即代码}
    aliases: [CI/CD, Terraform, Jenkins, GitOps, 持续集成, 持续交付]
  - slug: reliability
    name: {en: Reliability and observability, zh: 稳定性与可观测性}
    aliases: [Prometheus, observability, monitoring, SLOs, on-call, 可观测性, 监控, 稳定性]
  - slug: machine-learning
    name: {en: Machine learning, zh: 机器学习}
    aliases: [machine learning, XGBoost, scikit-learn, 机器学习]
  - slug: deep-learning
    name: {en: Deep learning, zh: 深度学习}
    aliases: [deep learning, PyTorch, neural networks, Transformers, 深度学习, 神经网络]
  - slug: data-engineering
    name: {en: Data engineering, zh: 数据工程}
    aliases: [Spark, Flink, Airflow, ETL, data pipelines, 数据仓库, 数仓, 大数据]
  - slug: llm-applications
    name: {en: LLM applications, zh: 大模型应用}
    aliases: [LLM, LLMs, RAG, 大模型, 大语言模型]
  - slug: system-design
    name: {en: System design cases, zh: 系统设计案例}
    aliases: [system design, 系统设计, 架构设计]
  - slug: teamwork
    name: {en: Teamwork, zh: 团队协作}
    open_ended: true
  - slug: learning
    name: {en: Learning, zh: 学习与成长}
    open_ended: true
  - slug: problem-solving
    name: {en: Problem solving, zh: 解决问题}
    open_ended: true
  - slug: coding-arrays
    name: {en: "Coding: arrays and strings", zh: 编程：数组与字符串}
  - slug: coding-structures
    name: {en: "Coding: lists, trees and heaps", zh: 编程：链表、树与堆}
  - slug: coding-search
    name: {en: "Coding: graphs, search and dynamic programming", zh: 编程：图、搜索与动态规划}
  - slug: coding-backend
    name: {en: "Coding: backend work", zh: 编程：后端实战}
  - slug: coding-sql
    name: {en: "Coding: SQL", zh: 编程：SQL}
