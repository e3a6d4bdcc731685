from libc.stdint cimport uint8_t, uint32_t, uint64_t


cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    static int highest_bit(unsigned mask) { unsigned long bit; _BitScanReverse(&bit, mask); return bit; }
    #else
    #define highest_bit(mask) (31 - __builtin_clz(mask))
    #endif
    #define GATHER 0x0102040810204080ULL
    """
    int highest_bit(uint32_t mask) noexcept nogil
    # Multiplying by it gathers the lowest bit of each of eight bytes into the top byte.
    const uint64_t GATHER

cdef enum:
    # Indexes into a side's counts; 1 to 24 are the points. They match engine.position.
    OFF = 0
    HAND = 25
    BAR = 26
    PLACES = 27
    CHECKERS = 15
    # Four moves shared among 15 separate checkers can be made in 3,060 ways.
    MAX_PLAYS = 3072
    # The ways to put up to 15 checkers on six points, and how many turns ahead their table looks.
    HOME_POSITIONS = 54264
    TURNS = 80
    # The net reads ROWS_PER_PLACE inputs for each count on the board, then the Features as floats.
    ROWS_PER_PLACE = 8
    BOARD_ROWS = 2 * PLACES * ROWS_PER_PLACE
    FEATURES = 35
    # The net's layers are summed in blocks. Its second layer has MIDDLE units, its third one block.
    BLOCK = 32
    MIDDLE = 64
    MAX_WIDTH = 2048
    CACHE_SIZE = 16384

cdef enum Then:
    PASS
    ROLL
    NAME
    WON

cdef enum Obstacle:
    CLEAR
    NO_CHECKER
    BAR_FIRST
    CLOSED
    NOT_ALL_HOME
    NOT_EXACT
    NOT_REARMOST

cdef struct Switches:
    bint doubles_roll_again
    bint doubles_in_full
    bint exact_bear_off
    bint score_checkers

# Each side is padded with zeros, so that a board is copied and compared in whole words.
cdef struct Board:
    uint8_t mover[32]
    uint8_t opponent[32]

cdef struct Play:
    Board after
    uint8_t sources[4]
    uint8_t dice[4]
    int length
    uint32_t key

cdef struct Plays:
    int count
    # The length and pips of the fullest play: every play listed matches it, or wins.
    int length
    int pips
    Play items[MAX_PLAYS]

# The generator's progress through one order of the dice.
cdef struct Walk:
    Plays* found
    uint32_t closed
    bint exact
    bint is_double
    int length
    uint8_t dice[4]

# What a position is worth to one side: its chance to win, and the points it expects to gain.
cdef struct Value:
    double win
    double points

# Where a roll leads in a bear-off: to which table entry, and whether the turn is then over.
cdef struct Sequel:
    int index
    bint passes

# A side's prospects, each scaled to about 0 to 1.
cdef struct Outlook:
    float shots
    float pips_in_range
    float dead_faces
    float entry_blocked
    float entry_escapes
    float rear_escapes
    float wall
    float rearmost
    float rearmost_entered
    float home_turns
    float double_shots
    float breaking_faces
    float narrowest_escape
    float trapped
    float spare_pips

cdef struct Features:
    Outlook mover
    Outlook opponent
    float race
    float doubles_roll_again
    float doubles_in_full
    float exact_bear_off
    float score_checkers

# A weighted sum of rows of a matrix, still to be added up.
cdef struct Terms:
    int count
    int rows[MAX_WIDTH + 8]
    float scales[MAX_WIDTH + 1]

# A roll played out, with its named double if it earned one.
cdef struct Choice:
    Board after
    Then then
    Value value

cdef struct Remembered:
    Board board
    int depth
    long long era
    Value value

# How a training game is played and written down. engine.core.selfplay.play_game explains.
cdef struct Style:
    double whim
    bint every_roll
    int skipped

# One roll of a training game. engine.training.experience.SAMPLE is the same layout.
cdef struct Sample:
    Board board
    Features features
    float win
    float points
    int roll
    # 1 if the same side rolls next, -1 if the other does, 0 after a game's last sample.
    int follows
