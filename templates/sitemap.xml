<?xml version="1.0" encoding="utf-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
{% for page, versions in pages.items() %}
<url><loc>{{ site.address }}{{ page }}</loc>{% for other in versions if other.is_same %}<xhtml:link rel="alternate" hreflang="{{ other.language }}" href="{{ site.address }}{{ other.url }}"/>{% endfor %}</url>
{% endfor %}
{# A day's page names its other languages itself. Here they would soon outgrow a host's limit. #}
{% for home in homes %}
{% set address = site.address ~ home %}
{% for day in days %}
<url><loc>{{ address }}{{ urls.day_page(day) }}</loc></url>
{% endfor %}
{% endfor %}
</urlset>
