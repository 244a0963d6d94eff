# Writes each language's page.ftl into the page. Usage: perl words.pl notice|script FILE...
#
# `script` writes all the messages as JSON, for words.js. `notice` writes what shows with no
# JavaScript, in every language at once.
use strict;
use warnings;
use JSON::PP;

my ($form, @files) = @ARGV;
my %languages;
for my $file (@files) {
    my ($tag) = $file =~ m{([^/]+)/[^/]+$};
    open my $lines, '<:encoding(UTF-8)', $file or die "$file: $!\n";
    while (<$lines>) {
        next if /^#|^\s*$/;
        /^([a-z-]+) *= *([^{}]+?)\s*$/ or die "$file:$.: a message here must be one line of plain text.\n";
        $languages{$tag}{$1} = $2;
    }
}

binmode STDOUT, ':encoding(UTF-8)';
if ($form eq 'script') {
    my $json = JSON::PP->new->canonical->encode(\%languages) =~ s/</\\u003c/gr;
    print qq(<script type="application/json" id="words">$json</script>\n);
} else {
    print '<p id="notice" role="alert">';
    for my $tag (sort keys %languages) {
        my $text = $languages{$tag}{'page-needs-javascript'} =~ s/([<&])/'&#' . ord($1) . ';'/ger;
        print qq(<span lang="$tag">$text</span>);
    }
    print "</p>\n";
}
