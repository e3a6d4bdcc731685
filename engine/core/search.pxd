# cython: annotation_typing=False
cimport cython

from engine.core.evaluator cimport Evaluator
from engine.core.types cimport *


cdef double FADE
cdef int ACEY_DEUCEY_WORK, FEW_HALVES

@cython.locals(key=uint64_t, word=uint64_t)
cdef int slot_of(const Board* board, int depth) noexcept nogil

@cython.final
cdef class Search:
    cdef readonly Evaluator evaluator
    cdef readonly long long work
    cdef long long era
    cdef Switches rules
    cdef Plays plays
    cdef Value values[MAX_PLAYS]
    cdef Remembered cache[CACHE_SIZE]

    cdef bint stopped(self) noexcept nogil
    cdef Value worth(self, const Board* after, Then then, int depth) noexcept nogil
    @cython.locals(current=bint)
    cdef Value look(self, const Board* board, int depth) noexcept nogil
    @cython.locals(first=int, second=int)
    cdef Value average(self, const Board* board, int depth) noexcept nogil
    @cython.locals(then=Then)
    cdef Then weigh(self, const Board* board, int first, int second, bint named, bint owed) noexcept nogil
    cdef void appraise(self, Then then) noexcept nogil
    @cython.locals(best=int)
    cdef int best_left(self) noexcept nogil
    cdef Choice choice(self, int number, Then then) noexcept nogil
    cdef Choice play(self, const Board* board, int first, int second, bint named) noexcept nogil
    @cython.locals(then=Then)
    cdef Choice play_by_halves(self, int die, bint named) noexcept nogil
    @cython.locals(die=int, favourite=int, thorough=bint)
    cdef Choice play_acey_deucey(self, const Board* board) noexcept nogil
    @cython.locals(weight=double)
    cdef Value follow(self, Choice choice, const char* dice, int rolls) noexcept nogil
    cdef begin(self, stop)
    @cython.locals(first=int, second=int)
    cpdef list ranked(self, position, dice, bint named, bint owed, int limit, stop)
    cpdef tuple value(self, position, Then then, int depth, stop)
    @cython.locals(rolls=int)
    cpdef tuple drift(self, position, Then then, bytes dice, stop)
    @cython.locals(first=int, second=int)
    cpdef tuple glance(self, position, dice, stop)
