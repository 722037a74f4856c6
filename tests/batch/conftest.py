import json
import random

import pytest

FIRST, LAST = ["Ann", "Bo", "Carla", "David", "Eva", "Frank"], ["Ash", "Birch", "Cole", "Dunn", "Evans", "Ford"]


@pytest.fixture(scope="session")
def notes(tmp_path_factory):
    """Some seconds of work, with people who recur, and a line that cannot be read."""
    chance, path = random.Random(0), tmp_path_factory.mktemp("notes") / "notes.jsonl"
    with path.open("w") as stream:
        for number in range(2500):
            name, phone = f"{chance.choice(FIRST)} {chance.choice(LAST)}", f"+1 217 555 01{chance.randrange(30):02}"
            text = f"Dr. {name}, Physician, {phone}\n\nThe clinic is open on weekdays, and note {number} says so."
            print(json.dumps({"id": number, "text": text, "site": f"site{number % 7}"}), file=stream)
            if number == 100:
                print("not JSON", file=stream)
    return path
