<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="{{ site.language }}">
<id>{{ feed_id() }}</id>
<title>{{ site.title }}</title>
<subtitle>{{ say("site.tagline") }}</subtitle>
<author><name>{{ site.title }}</name></author>
<updated>{{ days[-1] if days else first }}T00:00:00Z</updated>
<link rel="self" href="{{ site.address }}{{ urls.FEED }}"/>
<link href="{{ site.address }}"/>
{% for day in days | reverse %}
<entry>
<id>{{ feed_id(day) }}</id>
<title>{{ words.date(day) }}</title>
<updated>{{ day }}T00:00:00Z</updated>
<summary>{{ say("site.day", date=words.date(day), difficulty=words.difficulty(day)) }}</summary>
<link href="{{ site.address }}{{ urls.day_page(day) }}"/>
<link rel="enclosure" type="image/png" href="{{ site.address }}{{ urls.preview(day) }}"/>
</entry>
{% endfor %}
</feed>
