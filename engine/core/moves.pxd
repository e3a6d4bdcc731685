# cython: annotation_typing=False
cimport cython

from engine.core.types cimport *


cdef uint64_t EACH_BYTE

@cython.locals(mask=uint32_t, counts=uint64_t, enough=uint64_t, word=int)
cdef uint32_t places_with(const uint8_t* side, int least) noexcept nogil
cdef uint32_t mirrored(uint32_t points) noexcept nogil
cdef uint32_t closed_by(const uint8_t* side) noexcept nogil
@cython.locals(sources=uint32_t)
cdef uint32_t movable(uint32_t occupied, uint32_t closed, int die, bint exact) noexcept nogil
cdef int target_of(int source, int die) noexcept nogil
cdef void move(Board* board, int source, int die) noexcept nogil
cdef void flip(const Board* board, Board* flipped) noexcept nogil
cdef void keep(Walk* walk, const Play* play, bint won) noexcept nogil
@cython.locals(sources=uint32_t, still=uint32_t)
cdef void extend(Walk* walk, const Play* play, uint32_t occupied, int limit) noexcept nogil
cdef void generate(const Board* board, int first, int second, int length, bint exact, Plays* found) noexcept nogil
cdef Then sequel(const Switches* rules, int first, int second, bint named, int played) noexcept nogil

cdef Board to_board(position)
cdef tuple from_board(const Board* board)
cdef Switches to_switches(rules)
cdef tuple steps_of(const Play* play)
@cython.locals(first=int, second=int, length=int)
cdef Plays* listed_plays(position, dice, bint exact) except NULL

cpdef list legal_plays(position, dice, bint exact)
cpdef tuple fullest(position, dice, bint exact)
cpdef tuple after_step(position, int source, int die)
cpdef int obstacle(position, int source, int die, bint exact)
cpdef int what_follows(rules, dice, bint named, int played)
