#include "rulebook/templates.h"

#define COMPANY "line commander adjutant senior-nco musician 2 revolver 10 breech-rifle"
#define SQUADRON                                                            \
    "cavalry line commander adjutant musician 2 revolver 6 breech-carbine " \
    "1 revolver 6 breech-carbine"
#define ZULUS " irregular mass shields commander fire-quality d4 20 spear"
#define BOERS " boer mounted 10 "

static const struct template_row standard[] = {
    {"british-company", "british " COMPANY,
     "Captain, lieutenant, colour-sergeant, musician and two platoons of four"},
    {"british-platoon", "british 4 breech-rifle", "Four other ranks"},
    {"british-battalion", "british-company x8", "Eight companies"},
    {"indian-company", COMPANY, "Organised as a British one"},
    {"gurkha-company", COMPANY, "Organised as a British one"},
    {"indian-staff", "assistant-commander officers 7 7 revolver",
     "Six British officers and the subedar-major"},
    {"indian-battalion", "indian-company x8 staff indian-staff", "Eight companies and their staff"},
    {"gurkha-battalion", "gurkha-company x8 staff indian-staff", "Eight companies and their staff"},
    {"gun-section", "2 light-gun commander 1 revolver 4 breech-carbine",
     "Two guns, their crews, and an officer or senior NCO"},
    {"british-gun-section",
     "british 2 light-gun rocket-trough commander 1 revolver 5 breech-carbine",
     "The same, with a rocket trough and its man"},
    {"battery-staff", "assistant-commander commander musician 2 revolver",
     "The major and his bugler"},
    {"british-battery", "gun-section british x3 staff battery-staff",
     "Three sections and their staff"},
    {"indian-battery", "gun-section x3 staff battery-staff", "Organised as a British one"},
    {"rocket-battery", "V(0) british 2 rocket-trough commander 1 revolver 2 breech-rifle",
     "Russell's at Isandlwana: two 9-pounder troughs, two men and an officer"},
    {"naval-rocket-battery", "british 2 rocket-tube commander 1 revolver 2 breech-rifle",
     "Two 24-pounder tubes, two men and an officer"},
    {"cavalry-troop", "cavalry line commander musician 1 revolver 6 breech-carbine",
     "Lieutenant, trumpeter and five troopers"},
    {"british-squadron", "british " SQUADRON, "Two troops under a major or captain"},
    {"indian-squadron", SQUADRON, "Organised as a British one"},
    {"cavalry-colonel", "assistant-commander mounted commander 1 revolver", "He leads a regiment"},
    {"army-commander", "general mounted commander 1 revolver", "The overall commander"},
    {"army-adjutant", "adjutant-commander mounted commander 1 revolver", "His second"},
    {"army-assistant", "assistant-commander mounted commander 1 revolver",
     "He leads a group of units"},
    {"nnc-company", "weak-adversary irregular green mass shields 1 revolver 11 spear",
     "Natal Native Contingent"},
    {"zulu-unmarried", "X(2)" ZULUS, "Before 1880"},
    {"zulu-unmarried-late", "T(2)" ZULUS, "From 1880"},
    {"zulu-married", "V(3)" ZULUS, "Before 1880"},
    {"zulu-married-late", "X(3)" ZULUS, "From 1880"},
    {"zulu-induna", "assistant-commander irregular commander 1 spear",
     "Add `general` or `adjutant-commander` for his seniors"},
    {"pathan-band", "T2S pathan commander 10 sword 10 rifle-musket",
     "Half with swords, half with jezails"},
    {"pathan-hillmen", "pathan-band X3S", "A better tribe or clan"},
    {"pathan-band-1890", "T2S pathan commander 10 sword 10 breech-rifle",
     "Without the jezail's range"},
    {"pathan-band-1910", "T2S pathan commander 10 sword 10 bolt-rifle",
     "Without the jezail's range"},
    {"pathan-ghazis", "V3S pathan commander 20 sword", "Fanatics"},
    {"pathan-gun", "T0 pathan fire-quality d4 light-gun 3 sword", "It fires as a G crew"},
    {"pathan-khan", "assistant-commander pathan commander 1 sword",
     "Add `general` for the mullah or khan who commands"},
    {"dervish-ansar", "dervish mass commander 20 spear", "A war band"},
    {"dervish-jehadia", "jehadia line commander adjutant 10 breech-rifle",
     "Leader, sub-leader and eight men"},
    {"dervish-gun", "G0 light-gun 3 sword", "Served by captured Egyptian gunners"},
    {"boer-early", "X2S" BOERS "smoothbore-musket", "Before the Crimean War"},
    {"boer-transvaal", "X2S" BOERS "breech-rifle", "Up to the Transvaal War"},
    {"boer-late", "T2S" BOERS "bolt-rifle", "The Second Boer War"},
};

struct template_row template_at(const struct rulebook *book, int index)
{
    int house = 0;
    while (house < MAX_TEMPLATES && book->template[house])
        house++;
    if (index < house)
        return (struct template_row){book->template[index] -> name,
                                     book -> template[index] -> words, "House rule"};
    return index - house < COUNT(standard) ? standard[index - house] : (struct template_row){0};
}
