@import java.util.List
@import java.util.Map
@import java.util.stream.Collectors
@import vantage.app.custody.Stint
@import vantage.app.custody.web.Phrasing
@import vantage.app.task.Kind
@import vantage.app.task.Tasks
@import vantage.app.web.Page
@import vantage.app.web.Paged
@import vantage.app.web.Tab
@param Page page
@param Paged<Tasks.Row> rows
@param Map<Kind, Long> counts
@param List<String> campaigns
@param List<Stint> timers
@param long held
!{boolean filtered = !(page.parameter("q") + page.parameter("kind") + page.parameter("whose") + page.parameter("campaign")).isEmpty();}
@template.ui.page(page = page, title = page.t("section.TASKS"), assets = "/css/tasks.css", content = @`
  <header class="page-head">
    <div><h1>${page.t("section.TASKS")}</h1><p class="lead">${page.t("tasks.lead")}</p></div>
    <div class="row">
      <a class="button" href="/custody">${held == 0 ? page.t("out.title") : page.t("tasks.held", held)}</a>
      <a class="button primary" href="/find">${page.t("tasks.find")}</a>
    </div>
  </header>
  @for(Stint timer : timers)
    @if(timer.state() == Stint.State.RUNNING)
      <form class="notice busy row" method="post" action="/time/pause">
        <p class="grow"><a href="${Tab.HANDLING.pathOf(timer.number())}#time">${timer.number()}</a> · ${page.t("time.runs", Phrasing.duration(timer.secondsSoFar(), page))}</p>
        <button>${page.t("time.pause")}</button>
      </form>
    @else
      <div class="notice warn row">
        <p class="grow">${page.t("time.wasForgotten", timer.person(), timer.number(), page.time(timer.startedAt()))}</p>
        @template.custody.correct(page, timer)
      </div>
    @endif
  @endfor
  @if(counts.isEmpty() && !filtered)
    @template.task.nothing(page = page, begun = !campaigns.isEmpty())
  @else
    <nav class="row kinds" aria-label="${page.t("tasks.kinds")}">
      <a class="button" href="${page.with("kind", "")}" aria-current="${page.parameter("kind").isEmpty() ? "true" : null}">
        ${page.t("tasks.all")} <strong>${page.number(counts.values().stream().mapToLong(Long::longValue).sum(), 0)}</strong>
      </a>
      @for(var count : counts.entrySet())
        <a class="button" href="${page.with("kind", count.getKey())}" aria-current="${page.parameter("kind").equals(count.getKey().name()) ? "true" : null}">
          ${page.name("tasks.kind", count.getKey())} <strong>${page.number(count.getValue(), 0)}</strong>
        </a>
      @endfor
    </nav>
    @template.ui.search(page = page, label = page.t("tasks.search"), filters = @`
      <input type="hidden" name="kind" value="${page.parameter("kind")}">
      <label class="field"><span>${page.t("tasks.whose")}</span>
        <select name="whose">
          <option value="">${page.t("tasks.whose.any")}</option>
          @for(Tasks.Whose each : Tasks.Whose.values())<option value="${each}" selected="${each.name().equals(page.parameter("whose"))}">${page.name("tasks.whose", each)}</option>@endfor
        </select>
      </label>
      @if(campaigns.size() > 1)
        <label class="field"><span>${page.t("tasks.campaign")}</span>
          <select name="campaign">
            <option value="">${page.t("tasks.campaign.any")}</option>
            @for(String name : campaigns)<option value="${name}" selected="${name.equals(page.parameter("campaign"))}">${name}</option>@endfor
          </select>
        </label>
      @endif
    `)
    @if(rows.items().isEmpty())
      @template.ui.empty(title = page.t("ui.nothingFound"), text = page.t("ui.nothingFound.text"), action = @`<a class="button" href="/tasks">${page.t("tasks.showAll")}</a>`)
    @else
      <div class="table tasks">
        <table>
          <thead>
          <tr>
            <th class="tick"><label><input type="checkbox" data-select-all="task"><span class="visually-hidden">${page.t("ui.selectAll")}</span></label></th>
            <th>${page.t("tasks.task")}</th>
            <th class="figure"><span class="visually-hidden">${page.t("tasks.actions")}</span></th>
          </tr>
          </thead>
          <tbody>
          @for(Tasks.Row row : rows.items())
            @template.task.row(page = page, row = row, timers = timers, campaigns = campaigns.size())
          @endfor
          </tbody>
        </table>
      </div>
      <form class="row bulk" id="ticked" autocomplete="off" method="post" action="/tasks/take">
        <button class="primary">${page.t("tasks.takeTicked")}</button>
        <button formaction="/tasks/hand-back">${page.t("tasks.handBackTicked")}</button>
      </form>
      !{String labels = rows.items().stream().map(Tasks.Row::task).filter(task -> task.kind() == Kind.SCAN).map(task -> "number=" + page.encoded(task.number())).collect(Collectors.joining("&"));}
      @if(!labels.isEmpty())<p><a class="button" href="/labels?${labels}">${page.t("tasks.labels")}</a></p>@endif
    @endif
    @template.ui.pager(page, rows)
  @endif
`)
