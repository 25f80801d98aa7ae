lead.resume:
  - Your résumé lists {term}, so here is a question from that field.
  - "{term} is on your résumé as well."
lead.resume_contradicted: "{term} is on your résumé, and that answer didn't show it yet, so it is worth revisiting."
lead.project: Your résumé says “{quote}”. Draw on that work for this one, if you can.
lead.need:
  - The job asks for {term}.
  - The job description mentions {term}.
  - You would need {term} in this job.

report.job.met: You met the bar in this area.
report.job.met.unlisted: You met the bar in this area, but your résumé does not show it. Add it.
report.job.gap: Below the bar. Practise this before you apply.
report.job.gap.listed: Below the bar, and it is on your résumé, so expect to be asked.
report.job.untested: Not tested this time.
report.job.untested.unlisted: Not tested this time, and your résumé does not show it.
