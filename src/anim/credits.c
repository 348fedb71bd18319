#include <kaze/credits.h>

#include "formats/model.h"

int kz_model_data_credit_count(const KzModelData *model)
{
    return model ? model->credit_count : 0;
}

KzCredit kz_model_data_credit(const KzModelData *model, int credit)
{
    if (credit < 0 || credit >= kz_model_data_credit_count(model)) return (KzCredit){"", ""};
    return (KzCredit){model->credits[credit].key, model->credits[credit].value};
}

bool kz_model_data_forbids_redistribution(const KzModelData *model)
{
    return model && model->forbids_redistribution;
}
