currency: EUR
owns:
  - nextengine-hd
  - artec-eva
  - einscan-sp
  - david-sls-3
people:
  - name: Technician
    skills: all
