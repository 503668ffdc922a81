from playwright.sync_api import expect

from assistant.web.contract.limits import LIMITS, Range
from assistant.web.page import routes as page_routes


def test_the_page_keeps_to_whatever_limits_it_is_sent(visit, monkeypatch):
    other = {"sides": 3, "side_name": 7, "upload_mb": 1, "marker_mm": Range(min=33, max=99)}
    monkeypatch.setattr(page_routes, "LIMITS", LIMITS.model_copy(update=other))
    player = visit("none")
    page = player.page
    player.press("Camera", "nav")
    page.get_by_text("Other ways").click()
    expect(page.get_by_label("Black square")).to_have_attribute("max", "99")
    photo = {"name": "big.jpg", "mimeType": "image/jpeg", "buffer": bytes(1_000_001)}
    page.get_by_label("Take a photo").set_input_files(photo)
    expect(page.locator("#dialog-error")).to_have_text("big.jpg: the limit is 1 MB.")
    player.press("Close", "dialog")
    player.set_up_to("sides")
    expect(page.get_by_label("Name of side 1")).to_have_attribute("maxlength", "7")
    page.get_by_text("More players").click()
    player.press("Add a player")
    expect(page.get_by_label("Name of side 3")).to_have_value("Green")
    expect(page.get_by_role("button", name="Add a player")).to_have_count(0)
