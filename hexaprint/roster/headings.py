"""What a column's heading means, in English, Spanish, French or German."""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple


class Role(Enum):
    FULL = auto()
    NAME = auto()  # "Name", "Nom", "Nombre": all of a name or half, as its neighbours decide
    GIVEN = auto()
    FAMILY = auto()
    SECOND_FAMILY = auto()
    NICKNAME = auto()
    TEAM = auto()
    TABLE = auto()
    GROUP = auto()
    OTHER = auto()


TEAM_ROLES = (Role.TEAM, Role.TABLE, Role.GROUP)


class Heading(NamedTuple):
    role: Role
    says_pupil: bool = False


def vocabulary(words: str) -> frozenset[str]:
    return frozenset(words.split())


PUPIL = vocabulary("""
    student students pupil pupils child children learner learners kid kids member members
    participant participants player players alumno alumna alumnos alumnas alumnado estudiante
    estudiantes nino nina eleve eleves etudiant etudiante etudiants enfant enfants apprenant
    schuler schulers schulerin schulerinnen schueler schuelerin sus kind
    kindes kinder teilnehmer
""")
FILLER = vocabulary("""
    s e of the and de del la l d du des der y et und in innen legal official required your
""")
TEAM_WORDS = {
    **dict.fromkeys(vocabulary("team teams teamname equipo equipe mannschaft"), Role.TEAM),
    **dict.fromkeys(vocabulary("table mesa tisch tischgruppe tischnummer ilot"), Role.TABLE),
    **dict.fromkeys(vocabulary("group groups grupo groupe gruppe gruppenname"), Role.GROUP),
}
_NAME = vocabulary("name names namen nom noms nombre nombres")
_FULL = vocabulary("full fullname whole display complete completo complet vollstandiger voller")
_GIVEN_NOUNS = vocabulary("""
    firstname forename forenames givenname fname prenom prenoms vorname vornamen vor rufname
""")
_FAMILY_NOUNS = vocabulary("""
    lastname surname surnames familyname lname apellido apellidos nachname nachnamen familienname
    zuname
""")
_GIVEN = _GIVEN_NOUNS | vocabulary("first given christian pila")
_FAMILY = _FAMILY_NOUNS | vocabulary("last family famille")
_FIRST = vocabulary("1 1er 1o primer paterno")
_SECOND = vocabulary("2 2o 2do segundo materno")
_NICKNAME = vocabulary("preferred nickname nick apodo surnom spitzname")
_NUMBER = vocabulary("number no nr n num numero nummer id")
_OTHER = _NUMBER | vocabulary("""
    teacher parent parents guardian mother father contact user username login email mail phone
    class grade school room age born birth date dob gender sex notes comment score middle role
    profesor profesora tutor padre madre usuario correo clase curso edad fecha nacimiento notas
    enseignant professeur responsable utilisateur courriel classe naissance sexe
    lehrer lehrkraft eltern benutzername klasse alter geburtsdatum geschlecht bemerkung
""")
# Headings that are also somebody's name, so they need other headings beside them as proof.
LOOKALIKES = vocabulary("child kind nom nina nino first last given christian nick kid player")
_NEVER_ALONE = vocabulary("nina christian nick pila")
_JOINED = {f"{pupil}name": f"{pupil} name" for pupil in PUPIL}
_LONGEST_HEADING = 60


def words_of(text: str) -> list[str]:
    """Words without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", letters))


@lru_cache(maxsize=1024)
def heading_of(text: str) -> Heading | None:
    """Every word must be known, so "Parent name" and "Ada Child" never head the pupils."""
    if len(text) > _LONGEST_HEADING or text.strip().casefold() in _NEVER_ALONE:
        return None
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z\d])", " ", re.sub(r"/as?\b", "", text))
    words = set(" ".join(_JOINED.get(word, word) for word in words_of(spaced)).split())
    says_pupil = bool(words & PUPIL)
    if says_pupil and text.rstrip().endswith("#"):
        return Heading(Role.OTHER)
    if words <= PUPIL | FILLER:
        # "Nina S." and "E. Child" are pupils.
        initialled = len(words) > 1 and re.search(r"(^|\s)[A-Z](\.|\s|$)", text)
        return Heading(Role.NAME, says_pupil) if says_pupil and not initialled else None
    role = _role(words - PUPIL - FILLER)
    return Heading(role, says_pupil) if role else None


def names_pupils(text: str) -> bool:
    heading = heading_of(text)
    return heading is not None and heading.role not in (*TEAM_ROLES, Role.OTHER)


def _role(words: set[str]) -> Role | None:
    if words <= _NAME | _FULL | _GIVEN | _FAMILY:
        return _name_role(words)
    if words & _FAMILY_NOUNS and words - _FAMILY_NOUNS <= _FIRST | _SECOND:
        return Role.SECOND_FAMILY if words & _SECOND else Role.FAMILY
    if words <= _NICKNAME | _NAME | _GIVEN:
        return Role.NICKNAME
    if (teams := words & TEAM_WORDS.keys()) and words - teams <= _NAME | _NUMBER | {"lab", "work"}:
        return next(role for role in TEAM_ROLES if role in map(TEAM_WORDS.get, teams))
    if words <= _OTHER | _NAME | _FULL | _GIVEN | _FAMILY:
        return Role.OTHER
    return None


def _name_role(words: set[str]) -> Role:
    # "First name" is half a name, but "Name, Vorname" and "Nombre y apellidos" are all of it.
    two_nouns = words & _NAME and words & (_GIVEN_NOUNS | _FAMILY_NOUNS)
    if words & _FULL or two_nouns or (words & _GIVEN and words & _FAMILY):
        return Role.FULL
    if words & _GIVEN:
        return Role.GIVEN
    return Role.FAMILY if words & _FAMILY else Role.NAME
