"""`python -m whattree.tasks.pictures.prompts` renews the prompt vectors that ship with whattree."""

from whattree.schemas.settings import Settings
from whattree.tasks.knowledge import load_knowledge
from whattree.tasks.networks.vision import Eyes
from whattree.tasks.pictures.vocabulary import Sights


def renew() -> None:
    """Embed the built-in packs' prompts, and write them where they ship from."""
    eyes, sights = Eyes(Settings()), Sights(load_knowledge())
    prompts = sorted(sights.every_prompt())
    eyes.prompts["owl"].save(prompts)
    captions = [c for values in sights.looks.values() for each in values.values() for c in each]
    eyes.prompts["siglip"].save([*prompts, *captions, *sights.lookalikes])


if __name__ == "__main__":
    renew()
