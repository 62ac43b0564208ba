#include "guide/pictures.hpp"

namespace tenfoot::guide {

const wire::Dictionary<std::string>& pictures() {
    static const wire::Dictionary<std::string> all{{
        // Each `Family`.
        {"warrior",
         "......nm .....nmm .....nnn m....fkf m....fff m.....ff m..nmmnn m.nmmmaa gggnmaag .ff.naaa ....baaa ....ppgg "
         "....baab ....nm.. ....nm.. ...ppp.."},
        {"robed",
         ".......a ......ba .....baa .....bkk o....bkg w.....bk o...bbaa o..baaag offbaaag o.bbaaaa o..baaag o..baaaa "
         "o..baaaa o.baaaaa o.baabaa obbbbbbb"},
        {"raider",
         "........ .....bba .a..baaa .aabaaaa ..abkrka ...baaaa m...bwkk m....bab m..oppoo m.aooooo maabpooo gga.pooo "
         "aa..ppgg o...opoo ....ab.. ....ab.. ....ab.. ...ppp.."},
        {"little",
         "......nm .....nmm ....gggg ....fkff ....offf ...aoooo ..faaooo ..f.aaoo ....ppgg ....baab ...pp..."},
        {"sprite",
         ".ww..... wmmw...g wmmmw.gf .wmmw.fk ..wmw..f ...ww.aa ..wmwfaa .wmw..aa .ww...ba ......f. ......f."},
        {"giant",
         ".....ppp ....pfff ....fkff ....ffff ....fwpp ..fffppp .fffffff ffpfffff ff.faaaa ff.aaaaa fffaabaa ff.ppppg "
         "...aaaaa ...aaab. ...fff.. ...fff.. ...fff.. ..pppp.."},
        {"skeleton",
         "........ .....www ....wwww ....wkrw ....wkkw .....wwk .....wkw ......nw ...wwwww ..wn.knw ..w.wwww ..w..knw "
         ".ww..www .w..bbab ....wb.a ....w... ....w... ...ww..."},
        {"corpse",
         ".....bbb ....baaa ....akra ....baaa .a...akw .aa..baa ..aappoo ..bapooo .a.apokp .aa.pooo ....popo ....p.op "
         ".....ab. .....ab. .....ab. ....aab."},
        {"spirit",
         "......mm .....mww ....mwww ....mkkw ....mkrw .m..mwww .wm.mwwk ..wmmwwk ..mwwwww ...mwwww ...mwwmw ...mwmww "
         "....mwmw ....m.wm .....m.m .......m"},
        {"flame",
         ".......r ...r..rr ...r..rg ..rr.rrg ..rgrrgg r.rggggg rrrgkkgg rrggggww .rgggwww .rggwwkk .rrggwww ..rrgggw "
         "...rrggg ....rrrr"},
        {"statue",
         ".....nnn .....nmm .....ngm .....nmm ..nnnnnn .nmmmnmm .nmmnmmm .nmn.nmm .nmn.nmm nmmn.nnn nmmnnmmm .nn.nmmn "
         "....nmm. ....nmm. ...nmmm. ...nnnn."},
        {"hound",
         "...b.... ...ab... ...aabbb ...baaaa ..bakrka .bbaaaaa .babbaak bbaabwkk baaabkrr baaaabwb baabaaaa .babbaaa "
         ".baa.bbb ..aa.bb. ..aa.bb. .waw...."},
        {"cat",
         "...bb... ...bab.. ...baaaa ..baaaba ..bagkaa ..baaaaa w.wbaawk .w.baakk ...bbwkr ..baabbb .baaaaaa .baabaaa "
         ".baa.baa ..aa.baa .waw.waw"},
        {"bear",
         "....bb.. ....baaa ....aaaa w.w.akaa baa.aaok baa.bawk baabbaaa .baaaaaa ..baaaaa ..baaaoo ..baaooo ..baaooo "
         "..baaaoo ..baaab. ..baab.. .wawab.."},
        {"rodent", "..bb.... .bffb... .bffbaaa ..baaaaa .baakraa wbaaaaaa .wbbaaaf wbaab.ww .baaab.. .ff.ff.."},
        {"hoofed",
         ".w...... .w...... .ww..... ..ww.bbb ..bbbaaa ...bakaa ....baaa ..bbbaaa .baaboko .baaaboo .baaaabb ..baaaaa "
         "..baab.. ...ab... ...ab... ...kk..."},
        {"bat",
         "b....... bb....a. bab...aa baab.bra baaabbaa baaaabwk babaabaa b.b.bbaa ......ba .....w.b ........ ........ "
         "........ ........ ........"},
        {"bird",
         "......ww b....www ab...wkw aab..wwg aaab..wg baaabbww .baaaaaa b.baaaaa .b.babaa ..b.b.ba ......ba .....g.b "
         "....g.g."},
        {"dragon",
         "b....w.. bb...w.. bab..baa baab.ara baaabbaa baaabbak babaabwk bb.baawr b..bbabb ..baabgg ..baaago ..baaagg "
         ".bbaaago baabaagg baa.bbbb waw....."},
        {"lizard",
         ".......g .....b.g ....baaa ...bgkaa ...baaaa .bbbaaka baabwkwk ba.bkrrr ba.bawaw ba..bbbb waw....."},
        {"serpent",
         ".....bbb ....baaa ...bagka ...baaaa ...babwk ....ba.r .....bag ......ag ......ag ...bbbag ..baaaaa .bbbbbbb "
         "baaaaaaa .bbbbbbb"},
        {"spider",
         ".....bbb ....baaa .bb.baba b..bbaaa b.b.bbba .b.bbraa .b.bbakr b.b.bbaa b.b..wb. b.b..w.. ..b....."},
        {"beetle",
         "...b.... ....b... ..w..bbb .w..baak .w.baaak ..wbaaak b.bbbbbb .bbragaa b..bbaaa .bb.bbbb b..b.... ..b....."},
        {"fly",
         ".mmm.... mwwwm.b. mwwwwm.b .mwwwmbb ..mmmrra .....rra .....bkk ....bggg ...b.kkk .....ggg ......kk .......w "
         "........ ........ ........"},
        {"crab",
         ".a.a.... ba.ab... baaab... .bab.w.. .ba..k.. .ba..b.. ..babaaa ..baaaaa .bbaaaak b.bbaaaa .b.bbbbb b.b.b..."},
        {"fish",
         ".......b ......ba .....baa ....baaa ...bakaa ...baaaa b..bwkwk bb.bkkkk .bbbkwkw ..baawww ....bwww mm.mm.mm"},
        {"ooze", "......bb ....bbaa ...bawaa ..baawaa ..baaaab .baabaaa .baaaaaa baaaabaa bbabaaab .bbbbbbb"},
        {"plant",
         "....bbbb ..bbaaaa .baawaaa baaaaawa baawaaaa bbbbbbbb ....nwww .....wkw .....www .....wwk ....nwww ...nnnnn"},
        // Each `Figure`, and the map's other marks.
        {"lair", "w....... .w..wwww ..wwwwww ...wkrww ...wkkwk ....wwww ..w.wkwk .w...... w......."},
        {"trap", "..r....r ..m....m ..m....m .nmn..nm .nmn..nm pppppppp"},
        {"chest", "...ppppp ..pooooo .pgooooo .pgooooo .kkkkkgg .pgooogk .pgoooog .pgooooo .ppppppp"},
        {"pile", ".......g .....ggw ..m.gogg .mmggggo opgmgogg"},
        {"person",
         ".....ooo ....offf ....ofkf .....fff ......ff ....baaa ...baaaa ...fbaaa ...fbaaa ....baaa ....baaa ....baaa "
         ".....p.. ....pp.."},
        {"writing",
         "..pppppp ..pwwwww ..pwnnwn ..pwwwww ..pwnwnn ..pwwwww ..pppppp .......o .......o .......o ......pp"},
        {"lever", ".......r ......rr .......m .......m .......m .......m .....nnk ....nmmk ....nnnn"},
        {"oddity",
         ".......g ......gw .......g ........ ....nmmm .....nnn ......nm ......nm ......nm .....nmm ....nnnn"},
        {"stairs_up",
         "....o... ....oooo ....p... ....o... ....oooo ....p... ....o... ....oooo ....p... ....o... ....oooo ....p... "
         "....o... ....oooo ....p... ....o... ....oooo ....p... ....o... ....oooo ....p... ....o... ....oooo ....p... "
         "....o... ....o..."},
        {"stairs_down", ".o...... .o...... .oooooo. .o...... .onnnnnn .nmkkkkk nmkkkppp nkkpppoo mmmmmmmm"},
        // A portrait for each class.
        {"fighter",
         "........ .......r .....nmm ....nmmm ...nmmmm ...nnnnm ...nfkfm ...nfffm ...nffff ....nfpp .....fff ..nmmnff "
         ".nmmmaaa nmmmnaag nmmnbaaa nnnbbaaa"},
        {"cleric",
         "........ .....www ....wwww ...wwwwg ...wwfff ..wwffff ..wwfkff ..wwffff ..wwffff ...wwfpp ...wwfff ..aawwww "
         ".aaaaaag baaaaagg baaaaaag bbaaaaag"},
        {"magic_user",
         ".......a ......ba .....bag .....baa ....baaa .bbbaaaa ...wfkff ...wffff ...wwfww ....wwwp ...bwwww ..baawww "
         ".baaaaww baaaaaaw baagaaaa baaaaaaa"},
        {"thief",
         "........ ......bb ....bbaa ...baaaa ...babbb ..babfff ..babkff ..babfff ..babbbb ...babbb ...baabb ..bbaaaa "
         ".baabbag baaaappo baaapooo baaapooo"},
        {"dwarf",
         "........ ..w..... ..w..nmm ..wwnmmm ...nmmmm ...ggggg ...ofkff ...offff ...oofoo ...oooop ..nooooo .nmnoooo "
         "nmmmnooo nmmaaago nmaaaaao bbaaaaaa"},
        {"elf",
         "........ .....ggg ....gggg ...ggggg .f.ggfff .ffgffff ..fgfkff ...gffff ...gffff ...ggffp ...gg.ff ..agaaff "
         ".aagaaaf baaaaaam baaaaaaa bbaaaaaa"},
        {"halfling",
         "........ ........ ........ .....opo ....oooo ...opooo ...offof ..fffkff ..ffffff ...fffpp ....ffff ....aaww "
         "..baaaww .baaaagw .baaaaaw .baaaagw"},
    }};
    return all;
}

}  // namespace tenfoot::guide
