"""Bringing a deck, on the laptop and on the host's phone."""

from tests.gallery.playing import act, all_act, asked, catch_up, start

ROWS = "\n".join(
    f"Grandmother has kept {count} tortoises behind the greenhouse for years; {truth}; So she says"
    for count, truth in enumerate(["TRUE", "LIE"] * 11, start=2)
)
PROMPT = "Tell us what you remember of Wilhelmina's wild years at sea"
ASKING = ROWS.replace("TRUE", "no").replace("LIE", "yes")


def walk(gallery):
    host, guests = gallery.party(3)
    host.do("configure", game="fingers")
    host.do("make_host", player=guests[0].player)
    gallery.tv.let_pass(7, 7)
    gallery.phone.become(guests[0])
    for viewer in (gallery.tv, gallery.phone):
        viewer.tap("Change game", "Change deck").see("shelf", "[role=dialog] >> nth=1")
        viewer.tap("New deck").see("new-deck", "[role=dialog] >> nth=2")
        viewer.tap("Close", "Paste rows")
        sheet = viewer.page.get_by_role("dialog").last
        sheet.locator("input").fill("The Montgomery family's Christmas")
        sheet.locator("textarea").fill(f"{ROWS}\nWe row; often")
        viewer.tap("Next").see("pasted-badly", "[role=dialog] [role=alert]")
        viewer.tap("Cancel")
        sheet.locator("textarea").fill(f"Story;Lie;Aside\n{ASKING}")
        viewer.tap("Next").see("asked", ".deck-column.asked")
        sheet.get_by_role("combobox").nth(1).select_option("lie")
        viewer.see("preview", "[role=dialog] [role=status] .soft")
        viewer.tap("Show the answers").see("preview-answers", ".deck-cards", is_far_down=True)
        viewer.tap("Add this deck").see("added", "[role=dialog] >> nth=1 >> [role=switch]")
        viewer.tap("Edit the deck").see("editor", ".deck-pages")
        viewer.tap("Show the answers").see("answers", ".card-rows .chip")
        viewer.tap("Done", "Delete")
        viewer.see("delete", ".deck-details .notice.warn", is_far_down=True)
        viewer.tap("Yes, delete it")
    retired(gallery, host, guests)
    brought(gallery, host, guests)


def retired(gallery, host, guests):
    start(host, guests, "fingers", dealt=True)
    host.enter("skip")
    catch_up(*guests)
    while asked(guests, "read"):
        act(guests, "read")
        act(guests, "judge", verdict="trust")
    all_act(guests, "turn")
    for card in guests[0].view["disputable"]:
        host.enter("retire", round=1, reader=card["reader"])
    host.do("end_game")
    for viewer in (gallery.tv, gallery.phone):
        viewer.tap("Change game", "Change deck").see("some-retired", "[role=dialog] >> nth=1")
        viewer.tap("{count} retired cards").see("retired", ".deck-cards.retired li")


def brought(gallery, host, guests):
    tv, phone = gallery.tv, gallery.phone
    tv.tap("Back", "Ask the guests").page.get_by_role("dialog").last.locator("input").fill(PROMPT)
    tv.see("ask-the-guests", "[role=dialog] form").tap("Ask the guests")
    phone.become(guests[1]).see("asked-for-cards", ".appeal")
    form = phone.tap("Add a card").page.locator(".card-form")
    form.locator("textarea").first.fill("She once sailed to Hull in a borrowed tin bath.")
    phone.tap("TRUE", ".card-words > :nth-child(9)", ".card-words > :nth-child(10)")
    phone.see("card-form", ".card-words").tap("Save the card").see("own-cards", ".card-rows")
    tv.see("asking-for-cards", ".appeal").tap("Edit the deck").see("guests-cards", ".card-rows")
    tv.tap(".card-rows button").see("card-form", ".card-words")
