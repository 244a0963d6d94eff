# Writes its input as a script element that is only text to a browser. Usage: perl pack.pl ID
#
# Each four bytes become five digits in base 85, which is a sixteenth shorter than base64. The
# digits are the characters from "(" on, with "!" in place of "<". `unpack` in document.js undoes it.
use strict;
use warnings;

binmode STDIN;
my $bytes = do { local $/; <STDIN> };
my $digits = '';
for my $number (unpack 'N*', $bytes . "\0" x (-length($bytes) % 4)) {
    $digits .= pack 'C5', map { ord('(') + int($number / 85**$_) % 85 } 4, 3, 2, 1, 0;
}
$digits =~ tr/</!/;
printf qq(<script type="text/plain" id="%s" data-bytes="%d">%s</script>\n), $ARGV[0], length $bytes, $digits;
