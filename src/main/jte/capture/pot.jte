@param boolean turnedOver
<%-- Stands for any object, 44 high about the origin. --%>
<path class="pot" transform="${turnedOver ? "scale(1 -1)" : null}" d="M-10-22h20c-3 5-4 9-1 12 10 6 12 20-1 32h-16c-13-12-11-26-1-32 3-3 2-7-1-12z"/>
