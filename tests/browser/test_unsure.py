from playwright.sync_api import expect

from assistant.vision.tracking import settings


def test_a_moved_toy_whose_pose_is_in_doubt_is_asked_about_and_the_answer_is_kept(visit, monkeypatch):
    monkeypatch.setattr(settings, "SURE", 50)  # so that only what the game knows is beyond doubt
    laptop = visit()
    expect(laptop.page.locator(".figure")).to_have_count(10)
    laptop.press("Start the battle")
    phone = laptop.join(role="player")
    x, y = next(iter(laptop.rings("^Red").values()))
    laptop.drag((x, y), (x + 70, y))
    for player in (laptop, phone):
        expect(player.page.locator(".alert")).to_contain_text(["been knocked over?"])
        expect(player.page.locator(".figure.flagged")).to_have_count(1)
    phone.press("It is standing")
    expect(laptop.page.locator(".alert")).to_have_count(0)
    assert len(laptop.rings("^Red")) == 5
