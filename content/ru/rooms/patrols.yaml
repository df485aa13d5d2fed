# The sign of a patrol’s coming, fit for any monsters; {n} is their number.
flames: Все огни клонятся прочь от той стороны, откуда {n:идёт враг|идут враги}.
clapper: Стучит сторожевая колотушка, с каждым разом ближе.
