name: The Road
battles:
  - 1-day-a.yaml
  - 2-day-b.yaml
  - 3-day-c.yaml
  - 4-day-d.yaml
  - 5-day-e.yaml
  - 6-day-f.yaml
  - 7-day-g.yaml
  - 8-day-h.yaml
  - 9-day-i.yaml
  - 10-day-j.yaml
  - 11-day-k.yaml
