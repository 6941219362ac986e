@import java.util.List
@import vantage.app.custody.Stint
@import vantage.app.custody.web.Phrasing
@import vantage.app.inventory.Prohibition
@import vantage.app.task.Claim
@import vantage.app.task.Kind
@import vantage.app.task.Task
@import vantage.app.task.Tasks
@import vantage.app.web.ObjectKey
@import vantage.app.web.Page
@import vantage.app.web.Role
@param Page page
@param Tasks.Row row
@param List<Stint> timers
@param int campaigns
!{Task task = row.task();}
!{Claim claim = row.claim();}
!{boolean mine = claim != null && claim.isOf(page.caller());}
!{boolean mayHandBack = mine || (claim != null && page.may(Role.MANAGER));}
!{String name = task.number().isEmpty() ? task.title() : task.number();}
<tr class="${mine ? "mine" : null}">
  <td class="tick">
    <label><input type="checkbox" name="task" value="${task.id()}" form="ticked" disabled="${claim != null && !mayHandBack}"><span class="visually-hidden">${page.t("ui.select", name)}</span></label>
  </td>
  <td>
    <a class="task" href="${task.page()}">
      <span class="eyebrow">${page.name("tasks.do", task.kind())}</span>
      <span class="name"><strong>${task.number()}</strong> ${page.title(task.title())}</span>
      @if(task.note() != null)<span class="note">${task.note()}</span>@endif
      <span class="details quiet">
        @if(row.location() != null)<span>${row.location()}</span>@endif
        @if(task.plannedOn() != null)
          <span>${page.t("tasks.plannedOn", page.date(task.plannedOn()))}</span>
        @elseif(task.since() != null)
          <span>${page.t("tasks.since", page.time(task.since()))}</span>
        @endif
        @if(task.begunBy() != null)<span>${page.t("tasks.by", task.begunBy())}</span>@endif
        @if(campaigns > 1 && task.campaign() != null && task.kind() != Kind.PLAN)<span>${task.campaign()}</span>@endif
        @for(Prohibition restriction : row.restrictions())<span class="badge warn">${Phrasing.of(restriction, page)}</span>@endfor
      </span>
    </a>
  </td>
  <td>
    <form class="row" method="post" action="/tasks/${claim == null ? "take" : "hand-back"}">
      <input type="hidden" name="task" value="${task.id()}">
      @if(claim == null)
        <button aria-label="${page.t("tasks.take.named", name)}">${page.t("tasks.take")}</button>
      @else
        <span class="badge ${mine ? "good" : ""}">${mine ? page.t("tasks.yours") : claim.person()}</span>
        @if(mine && task.kind().activity().isPresent() && timers.stream().noneMatch(timer -> timer.state() == Stint.State.RUNNING && timer.number().equals(task.number())))
          <button formaction="${ObjectKey.ofNumber(task.number()).path()}/time/start" name="activity" value="${task.kind().activity().get()}">${page.t("time.start")}</button>
        @endif
        @if(mayHandBack)<button aria-label="${page.t("tasks.handBack.named", name)}">${page.t("tasks.handBack")}</button>@endif
      @endif
    </form>
  </td>
</tr>
