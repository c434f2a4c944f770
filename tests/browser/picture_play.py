"""Giving photographs as people do, and looking at what the screens make of them."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

PHOTO = "img[src^='blob:']"


def pick_file(page, button, file, name="photo.jpg"):
    """`button` is a locator, or a button's name."""
    if isinstance(button, str):
        button = page.get_by_role("button", name=button, exact=True)
    with page.expect_file_chooser() as chooser:
        button.click()
    chooser.value.set_files({"name": name, "mimeType": "image/jpeg", "buffer": file})


def use_photo(page):
    page.get_by_role("button", name="Use this photo").click()
    expect(page.locator(".crop")).to_have_count(0)


def choose_photo(page, button, file):
    """Through any `ChoosePhoto`, with the crop that it proposes."""
    pick_file(page, button, file)
    use_photo(page)


def give_face(phone, file):
    """From the phone's lobby, and back to it."""
    phone.get_by_role("button", name="Your photo").click()
    choose_photo(phone, phone.locator(".choose-photo > button"), file)
    expect(phone.get_by_role("dialog").locator(f".avatar {PHOTO}")).to_be_visible()
    phone.get_by_role("button", name="Done").click()


def faces_in(place):
    return place.locator(f".avatar {PHOTO}")


def colour_at(photo, across=0.5, down=0.5):
    """What is really on the screen, once its pictures have been drawn."""
    photo.evaluate("() => Promise.all(Array.from(document.images, image => image.decode()))")
    shot = Image.open(BytesIO(photo.screenshot())).convert("RGB")
    return shot.getpixel((int(across * shot.width), int(down * shot.height)))


def forgive(screens, status):
    """The browser logs each refusal as an error: 400 for a bad file, 404 for a lost picture."""
    screens.problems[:] = [each for each in screens.problems if f"status of {status}" not in each]
