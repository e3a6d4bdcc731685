# cython: annotation_typing=False
cimport cython

from engine.core.evaluator cimport Evaluator
from engine.core.types cimport *


cdef int BIT_COUNTS[256]
cdef int BITS[256][8]

@cython.locals(scale=float, unit=int, term=int)
cdef void add_block(float* sums, const float* start, const float* matrix, int width, Terms* terms) noexcept nogil
cdef void add_terms(float* sums, const float* start, const float* matrix, int width, Terms* terms) noexcept nogil
cdef void list_term(Terms* terms, int row, float scale) noexcept nogil
@cython.locals(count=int, flags=uint64_t, group=int, bit=int, unit=int, term=int)
cdef void list_active(Terms* terms, const float* sums, int width) noexcept nogil
@cython.locals(old=int, new=int, level=int, place=int, word=int)
cdef void list_changes(Terms* terms, const uint8_t* before, const uint8_t* now, int first_row) noexcept nogil

cdef class Network(Evaluator):
    cdef bytes weights
    cdef int width
    cdef const float* layers[4]
    cdef Board board
    cdef float features[FEATURES]
    cdef float sums[MAX_WIDTH]
    cdef Terms terms

    @cython.locals(active=float, odds=float, points=float)
    cdef Value estimate(self, const Board* board, const Features* features) noexcept nogil
    cdef void forget(self) noexcept nogil
