lead.resume:
  - 你的简历上写了 {term}，我们就聊聊这个方向。
  - 简历上还提到了 {term}。
lead.resume_contradicted: 你的简历上写了 {term}，但刚才的回答还没体现出来，这块值得再复习一下。
lead.project: 你的简历上写着“{quote}”。下面这道题，尽量结合这段经历来讲。
lead.need:
  - 这个岗位要求 {term}。
  - 职位描述里提到了 {term}。
  - 这份工作会用到 {term}。

report.job.met: 这方面你已经达标。
report.job.met.unlisted: 这方面你已经达标，但简历上没有体现，建议补上。
report.job.gap: 还没达标，投递之前先练一练。
report.job.gap.listed: 还没达标，而且写在了简历上，很可能被问到。
report.job.untested: 这次没有考查。
report.job.untested.unlisted: 这次没有考查，简历上也没有体现。
