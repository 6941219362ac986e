@import java.util.List
@import vantage.app.catalogue.Equipment
@param List<Equipment> devices
<select name="value">
  @for(Equipment each : devices)
    <option value="${each.id()}">${each.device().name()}</option>
  @endfor
</select>
