"""Chapters 9 and 13: confounding variables, and what a study can show."""

from fractions import Fraction
from itertools import product
from typing import NamedTuple

from gentlereg.practice.draft import Draft, skill


class Study(NamedTuple):
    """One question about cause, and two ways to get data on it."""

    cases: str
    x: str
    y: str
    direction: int
    observed: str
    assigned: str
    confounder: str

    @property
    def opening(self) -> str:
        return f"In a study of {self.cases}, $x$ is the {self.x} and $y$ is the {self.y}."


STUDIES = (
    Study(
        "pupils",
        "time on a maths app",
        "test score",
        1,
        "Each pupil decides how long to use a maths app.",
        "A lottery decides how long each pupil uses a maths app.",
        "Keen pupils may use the app more, and also work harder in class.",
    ),
    Study(
        "adults",
        "daily walking time",
        "resting heart rate",
        -1,
        "Each adult walks as much or as little as they like.",
        "A lottery sets each adult's daily walking time for eight weeks.",
        "Healthier people may walk more, and also have slower hearts.",
    ),
    Study(
        "fields",
        "amount of plant food",
        "harvest",
        1,
        "Each field's farmer chooses how much plant food it gets.",
        "A computer picks at random how much plant food each field gets.",
        "Richer farmers may buy more plant food, and also own better land.",
    ),
    Study(
        "shops",
        "amount spent on adverts",
        "number of customers",
        1,
        "Each shop sets its own spending on adverts.",
        "A lottery sets each shop's spending on adverts.",
        "Larger shops may spend more, and also have more customers.",
    ),
    Study(
        "students",
        "evening screen time",
        "length of sleep",
        -1,
        "Each student uses screens as much or as little as they like.",
        "Each student takes a card from a shuffled pack, which sets their evening screen time.",
        "Worried students may use screens more, and also sleep less.",
    ),
    Study(
        "workers",
        "time in training",
        "number of mistakes",
        -1,
        "Each worker chooses how much training to take.",
        "A lottery decides how much training each worker gets.",
        "Careful workers may take more training, and also make fewer mistakes.",
    ),
)

CONFOUNDED = (
    (
        "children at a primary school",
        "shoe size",
        "reading score",
        "The child's age",
        "The brand of the shoes",
        "The number of books at home",
    ),
    (
        "fires",
        "number of firefighters sent",
        "cost of the damage",
        "The size of the fire",
        "The number of firefighters on holiday",
        "The price of new furniture",
    ),
    (
        "towns",
        "number of bakeries",
        "number of road accidents",
        "The number of people in the town",
        "The price of flour",
        "The amount of ice on the roads",
    ),
    (
        "days",
        "number of umbrellas sold",
        "number of late buses",
        "The amount of rain that day",
        "The price of an umbrella",
        "The age of the buses",
    ),
    (
        "weeks",
        "number of scarves sold",
        "cost of heating a school",
        "How cold the week was",
        "Whether scarves are in fashion",
        "The price of gas",
    ),
    (
        "countries",
        "number of televisions per person",
        "average length of life",
        "How rich the country is",
        "The tax on televisions",
        "How much people smoke",
    ),
    (
        "hospital patients",
        "number of flowers received",
        "number of meals eaten in hospital",
        "The length of the patient's stay",
        "The price of flowers",
        "The skill of the hospital's cook",
    ),
    (
        "days at a lake",
        "number of cold drinks sold",
        "number of swimmers rescued",
        "How hot the day was",
        "The price of a drink",
        "The strength of the currents",
    ),
)
"""Cases; an x and a y that rise together; what affects both, and what affects only x or only y."""


@skill("Decide whether a study shows a cause", "correlation-and-cause")
def cause_or_not(draft: Draft) -> None:
    study, way, count = draft.choice(STUDIES), draft.sign(), draft.between(8, 30) * 10
    if way > 0:
        how, why = (
            study.assigned,
            "Chance decided each $x$, so no other variable can be deciding it.",
        )
    else:
        how, why = study.observed, f"There may be a confounding variable. {study.confounder}"
    draft.story = study.opening
    draft.tell(
        how,
        f"There are {count} {study.cases}. The trend is straight, with $r = `r`$.",
        r=Fraction(study.direction * draft.between(55, 80), 100),
    )
    draft.cross(
        "What can you conclude?",
        [
            f"The line {helps} to predict $y$. The study {shows} that changing $x$ changes $y$."
            for helps in ("helps", "does not help")
            for shows in ("is good evidence", "is not enough to show")[::way]
        ],
        f"A clear association helps you to predict. {why}",
        "A clear association helps you to predict, whatever its cause.",
        "Look at how each $x$ was decided. Only chance rules out a confounding variable.",
    )


@skill("Find a confounding variable", "correlation-and-cause")
def find_the_confounder(draft: Draft) -> None:
    cases, x, y, both, only_x, only_y = draft.choice(CONFOUNDED)
    count, r = draft.between(6, 24) * 5, draft.between(55, 85) / 100
    draft.story = f"Someone notices that the {x} and the {y} rise together."
    draft.tell(f"For {count} {cases}, the correlation is $r = {r}$.")
    needs = "A confounding variable affects both."
    draft.pick(
        "Which is most likely to be a confounding variable?",
        f"{both}.",
        f"That affects both the {x} and the {y}.",
        {
            f"{only_x}.": f"That may affect the {x}, but hardly the {y}. {needs}",
            f"{only_y}.": f"That may affect the {y}, but hardly the {x}. {needs}",
        },
    )


@skill("Say what a study can show", "experiments")
def what_a_study_shows(draft: Draft) -> None:
    study, count = draft.choice(STUDIES), draft.between(8, 30) * 10
    at_random, randomised = draft.choice(list(product((1, -1), repeat=2)))
    draft.story, cases = study.opening, study.cases
    chosen = (
        f"a random sample of all the {cases} in a region"
        if at_random > 0
        else "in one small part of a region, and were easy to reach"
    )
    draft.tell(
        f"The {count} {cases} are {chosen}. {study.assigned if randomised > 0 else study.observed}",
        f"The slope is {'positive' if study.direction > 0 else 'negative'}, with $p = `p`$.",
        p=Fraction(draft.between(1, 9), 1000),
    )
    claims = "A cause as well as an association", "An association but not a cause"
    scopes = f"for all the {cases} in the region", f"only for {cases} like these"
    draft.cross(
        "What is this study good evidence for?",
        [f"{claim}, {scope}." for claim in claims[::randomised] for scope in scopes[::at_random]],
        f"Chance {'decided' if randomised > 0 else 'did not decide'} each $x$, and chance "
        f"{'chose' if at_random > 0 else 'did not choose'} the sample.",
        "You can speak about a cause if chance decided each $x$.",
        "You can speak about a whole population if chance chose the sample from it.",
    )
