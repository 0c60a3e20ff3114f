enum Label { ZERO }

class Context {}
