@param int degrees
<%-- To the left of the origin and aimed at it, then turned clockwise about it. --%>
<g transform="rotate(${degrees})">
  <path class="beam" d="M-64 0L-4-22V22z"/>
  <rect class="scanner" x="-80" y="-11" width="15" height="22" rx="3"/>
  <path class="scanner" d="M-66-4l6-3v14l-6-3z"/>
</g>
