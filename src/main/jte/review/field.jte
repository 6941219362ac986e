@import java.util.List
@import vantage.app.web.Page
@import vantage.ontology.account.Field
@import vantage.ontology.account.Finding
@import vantage.ontology.terms.Rights
@param Page page
@param Field field
@param String value = null
@param List<Finding> findings = java.util.List.of()
@param String prefix = ""
@param String blank = null
@param boolean hinted = true
<%-- One field of a description, with its fault or else its hint. "blank" says what leaving it empty means. --%>
!{String name = prefix + field.spelling();}
!{String text = value == null ? "" : value;}
!{Finding fault = findings.stream().filter(each -> each.blocking() && field.spelling().equals(each.key())).findFirst().orElse(null);}
!{String invalid = fault == null ? null : "true";}
<div class="field">
  <span><label for="field-${name}">${page.name("describe", field)}</label></span>
  @if(field == Field.RIGHTS || field == Field.OBJECT_RIGHTS)
    !{String chosen = Rights.mended(text);}
    <select id="field-${name}" name="${name}" aria-invalid="${invalid}" aria-describedby="hint-${name}">
      <option value="">${blank == null ? page.t("describe.notChosen") : blank}</option>
      @if(!text.isEmpty() && Rights.offered().stream().noneMatch(rights -> rights.uri().equals(chosen)))
        <option value="${text}" selected>${text}</option>
      @endif
      @for(Rights.Reuse reuse : Rights.Reuse.values())
        <optgroup label="${page.name("reuse", reuse)}">
          @for(Rights rights : Rights.offered())
            @if(rights.reuse() == reuse)
              <option value="${rights.uri()}" selected="${rights.uri().equals(chosen)}">${page.name("rights", rights)}</option>
            @endif
          @endfor
        </optgroup>
      @endfor
    </select>
  @elseif(field == Field.PURPOSE)
    !{List<String> purposes = List.of("research", "conservation", "web", "reassembly");}
    <select id="field-${name}" name="${name}" aria-invalid="${invalid}" aria-describedby="hint-${name}">
      <option value="">${blank == null ? page.t("describe.notChosen") : blank}</option>
      @for(String purpose : purposes)
        <option value="${purpose}" selected="${purpose.equalsIgnoreCase(text)}">${page.t("describe.purpose." + purpose)}</option>
      @endfor
    </select>
  @elseif(field == Field.DESCRIPTION)
    <textarea id="field-${name}" name="${name}" rows="4" dir="auto" aria-describedby="hint-${name}">${text}</textarea>
  @else
    !{boolean listed = field == Field.LANGUAGE || (prefix.isEmpty() && (field == Field.TYPE || field == Field.MATERIAL));}
    <input id="field-${name}" name="${name}" value="${text.replace('\n', ' ')}" placeholder="${blank}" dir="auto" autocomplete="off"
           list="${listed ? "terms-" + field.spelling() : null}" aria-invalid="${invalid}" aria-describedby="hint-${name}">
  @endif
  <small id="hint-${name}" class="${fault == null ? null : "bad"}">${fault != null ? fault.message() : hinted && prefix.isEmpty() ? page.name("describe.hint", field) : ""}</small>
</div>
