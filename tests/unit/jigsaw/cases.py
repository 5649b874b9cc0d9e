"""Small boxes that are easy to give a wrong verdict on."""

ALL_GUESSES = (
    "p4_2 3 3 0 1\np6_1 0 7 6 4\np2_1 8 4 2 4\np5_0 0 2 6 1\np3_0 1 4 0 3\np1_2 6 7 6 0\np3_1 1 5 3 4\n"
    "p1_0 7 6 0 5\np6_0 4 2 0 0\np4_0 0 1 2 3\np4_1 5 2 1 3\np0_0 6 0 0 6\np3_2 3 1 0 4\np6_2 7 0 0 7\n"
    "p2_0 8 5 0 4\np0_2 0 0 6 6\np5_2 0 3 7 7\np0_1 6 5 6 0\np5_1 6 7 1 6\np2_2 2 4 0 6\n"
)
COLOUR_SLIP = (
    "p0_1 0 4 1 9\np2_0 10 0 0 10\np2_1 3 10 0 14\np1_0 6 0 10 15\np1_2 14 14 1 0\np0_0 0 0 6 12\n"
    "p2_2 1 14 0 0\np0_2 0 9 14 0\np1_1 1 15 3 14\n"
)
HALVES_BY_CASE = "P s q P\nQ r Q R\np S s q\np S r P\ns s s R\nq p R r\nQ S r P\np s p S\nq R P S\n"
HALVES_BY_SUFFIX = (
    "owlhead ramtail foxtail owlhead\nfoxhead hentail foxhead henhead\nowltail ramhead ramtail foxtail\n"
    "owltail ramhead hentail owlhead\nramtail ramtail ramtail henhead\nfoxtail owltail henhead hentail\n"
    "foxhead ramhead hentail owlhead\nowltail ramtail owltail ramhead\nfoxtail henhead owlhead ramhead\n"
)
OTHER_SIDE_ORDER = "8 2 4 3\n0 4 2 1\n4 3 1 6\n5 4 0 4\n6 3 8 5\n1 2 0 6\n7 1 2 1\n6 8 4 0\n1 4 3 8\n"
PACKED_DIGITS = "2843\n4021\n3416\n4504\n3685\n2106\n1721\n8640\n4138\n"
SIGN_SLIP = (
    "p1_1 29 -9 -2 -22\np0_2 0 22 12 0\np1_0 -15 0 -15 9\np2_2 14 2 0 0\np2_0 15 0 0 -28\n"
    "p0_1 0 -21 -29 -22\np0_0 0 0 15 21\np2_1 -2 28 0 -2\np1_2 -12 22 -14 0\n"
)
STRAIGHT_INSIDE = "A 0 0 0 2\nB 0 0 0 -1\nC 0 -2 3 0\nD -3 1 0 0\n"
UNFRAMED_ONE_LOST = (
    "p3_0 5 -2 7 -6\np0_2 -7 4 7 -6\np1_0 -1 -2 5 5\np1_1 5 -5 -3 4\np2_2 1 -3 2 1\np1_2 -7 -4 -1 4\n"
    "p2_1 3 3 -8 3\np3_1 8 6 3 -1\np0_0 3 -2 1 7\np2_0 -5 -3 -5 -3\np3_2 -2 1 -8 6\n"
)
