@import vantage.app.custody.Stint
@import vantage.app.web.Page
@param Page page
@param Stint stint
@template.custody.ask(page = page, id = "stint-" + stint.id(), action = "/time/" + stint.id(),
  opener = page.t(stint.state() == Stint.State.FORGOTTEN ? "time.settle" : "time.correct"), title = page.t("time.correct.title"),
  hint = page.t("time.correct.hint", stint.person(), stint.number(), page.time(stint.startedAt())), label = page.t("time.correct.label"),
  button = page.t("ui.save"), fields = @`@template.custody.duration(page = page, seconds = stint.seconds())`)
