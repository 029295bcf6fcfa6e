# What each licence asks of whoever passes a work on. Add your own; one that is not here blocks publication, unless it
# is the release's. A name without a version stands for every version. This is a check on mistakes, not legal advice.
#   attribution        the card credits every work, so any release can carry this, but for a public-domain one
#   non_commercial     the release's licence must have this term too
#   share_alike        the release must have the same licence, in that version or a later one
#   no_derivatives     media is cut and saved again, so it can only be published as a reference
#   no_redistribution  it can only be published as a reference

cc0: []
pddl: []
public-domain: []
cc-mark: []
unlicense: []

cc-by: [attribution]
odc-by: [attribution]
cdla-permissive: [attribution]
apache: [attribution]
mit: [attribution]
bsd-2-clause: [attribution]
bsd-3-clause: [attribution]

cc-by-sa: [attribution, share_alike]
odbl: [attribution, share_alike]
cdla-sharing: [attribution, share_alike]
cc-by-nc: [attribution, non_commercial]
cc-by-nc-sa: [attribution, non_commercial, share_alike]
cc-sampling-plus: [attribution, non_commercial]

cc-by-nd: [attribution, no_derivatives]
cc-by-nc-nd: [attribution, non_commercial, no_derivatives]
all-rights-reserved: [no_redistribution]
proprietary: [no_redistribution]
