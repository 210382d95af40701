from bs4 import BeautifulSoup

items = "".join(f"<li>item <b>{number}</b> of <i>ten</i></li>" for number in range(10))
soup = BeautifulSoup(
    f"<html><body><h1>List</h1><ul>{items}</ul><p>end</p></body></html>", "html.parser"
)
rows = soup.find_all("li")
rows[0].extract()
rows[9].extract()
rows[4].decompose()
rows[2].insert_before(rows[7])
rows[3].insert_after(soup.new_tag("hr"))
rows[5].b.unwrap()
rows[6].i.wrap(soup.new_tag("em"))
rows[8].replace_with(rows[0])
soup.ul.insert(0, rows[9])
soup.p.append("!")
soup.h1.string = "Rows"
rows[1].clear()
soup.smooth()
print(soup.decode())
