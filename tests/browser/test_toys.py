from playwright.sync_api import expect


def test_teaching_the_practice_toys_in_the_page(visit):
    player = visit()
    page = player.page
    expect(page.locator(".figure")).to_have_count(10)
    red = list(player.rings("^Red").values())
    player.tap(red[1], red[3])
    player.press("Archer", "#chosen")
    parts = player.parts()
    player.press("Toys", "nav")
    player.press("Teach it my toys", "dialog")
    player.press("The table is empty", "dialog")
    player.press("They are all standing", "dialog")
    expect(page.locator("#found")).to_have_text("It found 10 toys standing.")
    player.press("They have all fallen", "dialog")
    expect(page.locator("#found")).to_have_text("It found 10 toys fallen.")
    page.get_by_label("Name", exact=True).fill("<b>Reds</b> & blues")
    player.press("Save and use it", "dialog")
    expect(page.locator(".collection h3")).to_have_text("<b>Reds</b> & blues")
    expect(page.locator(".collection small")).to_have_text("10 toys, in use")
    expect(page.locator("#teaching")).to_have_text("")
    player.press("Close", "dialog")
    expect(page.locator(".figure")).to_have_count(10)
    player.expect_parts(parts)
    player.go_on()
    expect(page.locator(".army").first).to_contain_text("5 standing, 0 fallen")
