# cython: annotation_typing=False
cimport cython

from engine.core.bearoff cimport BearOffTable
from engine.core.types cimport *


cdef uint8_t ESCAPES[4096]

cdef int count_bits(uint32_t mask) noexcept nogil
cdef int escapes(uint32_t closed, int point) noexcept nogil
@cython.locals(starts=uint32_t, landings=uint32_t, hits=uint32_t, by_doubles=uint32_t, onward=uint32_t, twice=int)
cdef void count_shots(Outlook* outlook, uint32_t occupied, int on_bar, uint32_t closed, uint32_t blots) noexcept nogil
@cython.locals(edges=uint32_t, fewest=int, brink=int, trapped=int, spare=int, place=int, held=int)
cdef void measure_timing(Outlook* outlook, const uint8_t* side, uint32_t closed) noexcept nogil
@cython.locals(closed=uint32_t, walls=uint32_t, ahead=uint32_t, pairs=uint32_t, breaking_faces=int)
cdef void look_ahead(Outlook* outlook, const uint8_t* side, uint32_t occupied, uint32_t enemy, uint32_t enemy_made, bint exact) noexcept nogil
cdef void describe(const Board* board, BearOffTable table, Features* features) noexcept nogil
