<?xml version="1.0" encoding="utf-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{% for page in pages %}
<url><loc>{{ site.address }}{{ page }}</loc></url>
{% endfor %}
{% for day in days %}
<url><loc>{{ site.address }}{{ urls.day_page(day) }}</loc></url>
{% endfor %}
</urlset>
